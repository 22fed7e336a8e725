#!/bin/sh
# Each crate installs from the output of `cargo package`, with no workspace around it.
. scripts/tests/support/assert.sh
export CARGO_TARGET_DIR="$tmp/target"

for problem in $SHIPPED; do
    run cargo package --offline --allow-dirty --no-verify -p "$problem"
    expect 0
    tar -xzf "$CARGO_TARGET_DIR/package/$problem"-*.crate -C "$tmp"
    run cargo install --offline --root "$tmp/root" --path "$tmp/$problem"-*
    expect 0
    run "$tmp/root/bin/$problem" <"samples/$problem/1.in"
    assert "the installed $problem answers" cmp -s "$tmp/log" "samples/$problem/1.out"
done
finish
