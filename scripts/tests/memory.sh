#!/bin/sh
# The largest input fits in 256 MB, where the system can enforce that. Uses $RUSTC, if set.
. scripts/tests/support/assert.sh

values() { awk 'BEGIN { v = "4294967295"; while (n++ < 1000000) print v, v, v, v, v, v, v, v, v, v }'; }

# largest PROBLEM HEADER: runs it on ten million copies of the largest value.
largest() (
    "${RUSTC:-rustc}" -O -o "$tmp/$1" "$1/src/main.rs" || exit
    # shellcheck disable=SC3045
    ulimit -v 250000 2>/dev/null
    { echo "$2" && values; } | "$tmp/$1" >"$tmp/answer" || exit
    echo "$(($(wc -w <"$tmp/answer"))) numbers, ending $(tail -c 8 "$tmp/answer" | tr '\n' /)"
)

run largest grades 10000000
expect 0 '10000000 numbers, ending 100 100/'
run largest marathon_rank 10000000
expect 0 '10000000 numbers, ending 1/1/1/1/'
run largest elections '1 10000000 4294967295'
expect 0 '10000000 numbers, ending 9999999/'
finish
