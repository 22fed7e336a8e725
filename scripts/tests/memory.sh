#!/bin/sh
# The largest input fits in 256 MB, where the system can enforce that. Uses $RUSTC, if set.
. scripts/tests/support/assert.sh

# largest PROBLEM HEADER: runs it on ten million sevens.
largest() (
    "${RUSTC:-rustc}" -O -o "$tmp/$1" "$1/src/main.rs" || exit
    # shellcheck disable=SC3045
    ulimit -v 250000 2>/dev/null
    { echo "$2" && cat "$tmp/sevens"; } | "$tmp/$1" >"$tmp/answer" || exit
    echo "$(($(wc -w <"$tmp/answer"))) numbers, ending $(tail -c 8 "$tmp/answer" | tr '\n' /)"
)

awk 'BEGIN { while (n++ < 1000000) print "7 7 7 7 7 7 7 7 7 7" }' >"$tmp/sevens"
run largest grades 10000000
expect 0 '10000000 numbers, ending 100 100/'
run largest marathon_rank 10000000
expect 0 '10000000 numbers, ending 1/1/1/1/'
run largest elections '1 10000000 0'
expect 0 '10000000 numbers, ending 9999999/'
finish
