# Reads "PID PPID" lines. Prints the processes in the first argument, and their descendants.

function print_trees(list,    ids, count, i) {
    count = split(list, ids)
    for (i = 1; i <= count; i++) {
        print ids[i]
        print_trees(children[ids[i]])
    }
}

BEGIN {
    roots = ARGV[1]
    ARGC = 1
}

{ children[$2] = children[$2] " " $1 }

END { print_trees(roots) }
