# Reads what the shell's `times` printed before and after a case, and notes a case that was slow.
# The second line of each holds the user and system time of the shell's children, as in 1m2.5s.

function seconds(time,    parts) {
    split(time, parts, /[ms]/)
    return parts[1] * 60 + parts[2]
}

NR == 2 { before = seconds($1) + seconds($2) }

NR == 4 {
    used = seconds($1) + seconds($2) - before
    if (used > 0.5) printf "  slow: %.2f s of CPU time; the judges allow 1 or 2 s\n", used
}
