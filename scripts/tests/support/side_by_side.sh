#!/bin/sh
# Runs the commands on standard input, one a line, four at a time. Prints the output of each in one
# piece, and fails if any does. Not with `&`, which would make the tests ignore SIGINT.
set -u

if [ $# -eq 0 ]; then
    tr '\n' '\000' | xargs -0 -n 1 -P 4 "$0" && exit
    echo 'FAILED: see above'
    exit 1
fi

output=$(sh -c "$1" 2>&1)
status=$?
[ "$status" -eq 0 ] && result=ok || result="FAILED with status $status"
printf '== %s: %s\n%s\n' "$1" "$result" "$output"
[ "$status" -eq 0 ]
