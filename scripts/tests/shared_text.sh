#!/bin/sh
# The three solutions end with the same text, so that the reader's tests hold for all of them.
. scripts/tests/support/assert.sh

shared_text() { sed -n '\|^// ---- Input and errors|,$p' "$1/src/main.rs"; }

shared_text grades >"$tmp/shared"
assert "the marker line stands above the reader" grep -q 'struct Reader' "$tmp/shared"
for problem in $SHIPPED; do
    shared_text "$problem" >"$tmp/copy"
    run diff "$tmp/shared" "$tmp/copy"
    assert "$problem ends with the shared text" [ "$status" -eq 0 ]
done
finish
