# Shows the start of a case's input. Needs display.awk.

BEGIN { MOST_LINES = 12 }

NR <= MOST_LINES { print "  input: " window($0, 1, 100) }

END {
    if (NR == 0) print "  (the input is empty)"
    print_cut(NR - MOST_LINES, "input")
}
