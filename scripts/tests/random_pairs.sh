#!/bin/sh
# The report on two random lines that differ in one character shows two sides that differ, and
# every awk that is installed prints the same bytes.
. scripts/tests/support/assert.sh
export LC_ALL=C
PAIRS=150

# The generator is Park and Miller's, since rand() differs between awks.
awk -v pairs="$PAIRS" -v folder="$tmp" '
function random(limit) {
    seed = seed * 16807 % 2147483647
    return seed % limit
}
function text(count,    result) {
    while (count-- > 0) result = result alphabet[1 + random(variety)]
    return result
}
BEGIN {
    seed = 1
    size = split("a,А,\t,東,\001,а,𠮷,\302\240, ,\377,\342\200\213,\r,\320,.,\\,\260,北", alphabet, ",")
    for (pair = 1; pair <= pairs; pair++) {
        variety = 1 + random(size)
        before = text(random(90))
        after = text(random(40)) "z"
        first = random(size)
        second = (first + 1 + random(size - 1)) % size
        print before alphabet[1 + first] after >(file = folder "/" pair ".want")
        close(file)
        print before alphabet[1 + second] after >(file = folder "/" pair ".got")
        close(file)
    }
}'

# reports AWK...
reports() {
    pair=0
    while [ $((pair += 1)) -le "$PAIRS" ]; do
        "$@" -f scripts/check/display.awk -f scripts/check/difference.awk "$tmp/$pair.want" <"$tmp/$pair.got"
    done
}

reports awk >"$tmp/reports"
assert "each pair has a report" [ "$(grep -c '^  @@' "$tmp/reports")" -eq "$PAIRS" ]

run grep ': expected \(.*\), found \1$' "$tmp/reports"
assert "the two words differ, and the two characters" [ "$status" -eq 1 ]

run awk '/^  -/ { want = substr($0, 4) } /^  \+/ && want == substr($0, 4)' "$tmp/reports"
expect 0
assert "the two lines differ" [ ! -s "$tmp/log" ]

for other in mawk gawk original-awk 'busybox awk'; do
    if command -v "${other% *}" >/dev/null; then
        # shellcheck disable=SC2086 # "busybox awk" is two words.
        reports $other >"$tmp/other"
        run diff "$tmp/reports" "$tmp/other"
        assert "$other prints the same" [ "$status" -eq 0 ]
    else echo "skipped, since it is not installed: $other"; fi
done
finish
