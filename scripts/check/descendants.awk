# Arguments: the script's process id, and a list of ids. Input: the "PID PPID" lines of ps.
# Prints those of the list that are still the script's children, with their descendants.
# Where there is no ps, it prints the list.

BEGIN {
    script = ARGV[1]
    count = split(ARGV[2], roots)
    ARGC = 1
}

{
    parent[$1] = $2
    children[$2] = children[$2] " " $1
}

END {
    for (i = 1; i <= count; i++) {
        if (!(script in parent) || parent[roots[i]] == script) tree[++last] = roots[i]
    }
    for (i = 1; i <= last; i++) {
        for (k = split(children[tree[i]], ids); k > 0; k--) tree[++last] = ids[k]
    }
    # Children come first, so that a kill that is cut short leaves no orphan.
    while (last > 0) print tree[last--]
}
