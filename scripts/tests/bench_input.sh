#!/bin/sh
# The benchmark's input is the same under every awk. The values were worked out in exact integers.
. scripts/tests/support/assert.sh

printf '1\n6 2\n64639 285731 334532 7 50 390556\n' >"$tmp/expected"
for awk in awk 'busybox awk'; do
    if command -v "${awk%% *}" >/dev/null; then
        # shellcheck disable=SC2086 # "busybox awk" is two words.
        run $awk -v cases=1 -v n=6 -v mixed=1 -f scripts/bench/input.awk
        assert "$awk makes values of mixed widths" cmp -s "$tmp/expected" "$tmp/log"
    else echo "skipped without it: $awk"; fi
done
finish
