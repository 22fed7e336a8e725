#!/bin/sh
# Suites that run side by side all run, keep their output apart, and each can fail the whole.
. scripts/tests/support/assert.sh

together() { printf '%s\n' "$@" | scripts/tests/support/side_by_side.sh; }

# meet ME OTHER: each waits for the other between its two lines, and gives up after 20 s.
cat >"$tmp/meet" <<'EOF'
echo "${1}1"
: >"$0.$1"
waited=0
until [ -e "$0.$2" ]; do
    [ $((waited += 1)) -le 20 ] || exit 1
    sleep 1
done
echo "${1}2" >&2
EOF
run together "sh '$tmp/meet' a b" "sh '$tmp/meet' b a"
expect 0
assert "each output is in one piece" sh -c 'grep -v "^==" | tr -d "\n" | grep -qxE "a1a2b1b2|b1b2a1a2"' <"$tmp/log"

for failure in 'exit 1' 'exit 255' 'kill -s KILL $$' no_such_suite; do
    run together "$failure" true true true true 'echo ran | tr a-z A-Z'
    expect 1 "== $failure: FAILED" RAN
done
run together true true true true false
expect 1 '== false: FAILED with status 1'
finish
