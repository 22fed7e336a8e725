#!/bin/sh
# Suites that run side by side all run, keep their output apart, and each can fail the whole.
. scripts/tests/support/assert.sh

together() { printf '%s\n' "$@" | scripts/tests/support/side_by_side.sh; }

# Each waits for the other between its two lines.
mkfifo "$tmp/meeting"
run together "echo a1; echo >'$tmp/meeting'; echo a2 >&2" "echo b1; read x <'$tmp/meeting'; echo b2"
expect 0
assert "each output is in one piece" sh -c 'grep -v "^==" | tr -d "\n" | grep -qxE "a1a2b1b2|b1b2a1a2"' <"$tmp/log"

for failure in 'exit 1' 'exit 255' 'kill -s KILL $$' no_such_suite; do
    run together "$failure" true true true true 'echo ran | tr a-z A-Z'
    expect 1 "== $failure: FAILED" RAN
done
run together true true true true false
expect 1 '== false: FAILED with status 1'
finish
