#!/bin/sh
# Runs every test of the project. Needs Rust and a Unix-like system.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."

printf '%s\n' 'cargo test --workspace --quiet' scripts/tests/check/*.sh scripts/tests/*.sh scripts/check.sh |
    scripts/tests/support/side_by_side.sh
