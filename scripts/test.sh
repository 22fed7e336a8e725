#!/bin/sh
# Runs every test of the project. Needs Rust and a Unix-like system.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."

cargo test --workspace --quiet
scripts/check.sh
for suite in scripts/tests/*.sh scripts/tests/check/*.sh; do
    "$suite"
done
