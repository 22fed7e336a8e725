#!/bin/sh
# check.sh: a tool that fails, or gives too little, ends the run with status 2 and never with AC.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh
sample case 'echo 5; echo " junk"' '5\n'
UNCOMPARED='could not compare the output for samples/puppet/case.in'

# stopped MESSAGE: about the latest check.
stopped() {
    expect 2 "$1"
    assert "no verdict before: $1" not grep -qE '^(AC|WA|RE|TLE) ' "$tmp/log"
}

# check_matching PATTERN: checks with this pattern in place of the one that finds a line's end.
check_matching() {
    program=scripts/check/normalise.awk
    mv "$program" "$tmp/program"
    sed "/match(/s|/[^/]*/|/$1/|" "$tmp/program" >"$program"
    check
    mv "$tmp/program" "$program"
}

# As gawk 5.4.0 does, this finds nothing in a line that starts with a space.
check_matching '^[^ ](.*[^ ])?'
expect 1 'expected end of output, found "junk"'
for pattern in never '^x?[^ ]'; do
    check_matching "$pattern"
    stopped "$UNCOMPARED"
done

for missing in cmp tr; do
    rm "$tmp/bin/$missing"
    check
    stopped "$UNCOMPARED"
    provide "$missing"
done
finish
