# Reads the sorted lines of round.awk. Prints the median round, with the range of all ratios.

{ rounds[NR] = $0 }

END {
    split(rounds[1], least)
    split(rounds[int(NR / 2) + 1], median)
    split(rounds[NR], most)
    printf "%-32s %5.3f  %5.3f-%5.3f %8.2f %8.2f\n", title, median[1], least[1], most[1], median[2], median[3]
}
