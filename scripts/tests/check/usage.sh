#!/bin/sh
# check.sh: arguments and problem discovery.
. scripts/tests/support/workspace.sh
sample ok 'echo 1' '1\n'

check --help
expect 0 'usage: scripts/check.sh [--timeout SECONDS] [PROBLEM...]'
check --fast
expect 2 'unknown option --fast'
check --timeout
expect 2 '--timeout needs'
for value in '' --help --timeout 0 0.0 -1 x 1s 1e3 1.2.3 '1 2' 86401 99999999999999999999; do
    check --timeout "$value"
    expect 2 '--timeout needs' "found \"$value\""
done
for name in nobody pupp '' ' ' / 'p*'; do
    check "$name"
    expect 2 'unknown problem'
done
check puppet/ --timeout=30 puppet
expect 0 '1 passed, 0 failed'
check --timeout 30 puppet --timeout 40
expect 0 '1 passed, 0 failed'
check puppet --timeout
expect 2 '--timeout needs a number'

# From another directory, by a relative path, with a CDPATH that leads astray.
mkdir -p "$tmp/astray/scripts"
export CDPATH="$tmp/astray"
script=scripts/check.sh
check
expect 0 '1 passed, 0 failed'
unset CDPATH
cd puppet/src || exit 1
script=../../scripts/check.sh
check
expect 0 '1 passed, 0 failed'
cd "$workspace" || exit 1
unset script

# A new problem needs a member and a sample folder, and neither will do alone.
mkdir samples/new-one
: >samples/new-one/1.in
echo 4 >samples/new-one/1.out
check
expect 2 'samples/new-one matches no binary crate' 'members in Cargo.toml'
check new-one
expect 2 'unknown problem "new-one"' 'members in Cargo.toml'
crate new-one 'println!("{}", if cfg!(debug_assertions) { 0 } else { 4 });'
check
expect 0 'AC  samples/new-one/1.in' '2 passed, 0 failed'
check new-one
expect 0 '1 passed, 0 failed'
check puppet nobody
expect 2 'unknown problem "nobody"' 'one of: new-one puppet'
mv samples/new-one "$tmp"
check
expect 2 'samples/new-one is missing'

mv scripts/check "$tmp/parts"
check
expect 2 "scripts/check, which holds this script's parts, is missing"
mv "$tmp/parts" scripts/check

# With nothing to check, there is no pass.
rm -r samples new-one
mv puppet/src/main.rs puppet/src/lib.rs
printf '[workspace]\nmembers = ["puppet"]\n' >Cargo.toml
check
expect 2 'the workspace has no binary crate'
finish
