#!/bin/sh
# The report on two random lines that differ in one character shows two sides that differ, and
# every awk that is installed prints the same bytes.
. scripts/tests/support/assert.sh
export LC_ALL=C
PAIRS=150

awk -v pairs="$PAIRS" -v folder="$tmp" -f scripts/tests/support/pairs.awk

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
