#!/bin/sh
# check.sh: arguments, problem discovery and the build.
. scripts/tests/support/workspace.sh
sample ok 'echo 1' '1\n'

check --help
expect 0 'usage: scripts/check.sh [--timeout SECONDS] [PROBLEM...]'
check --fast
expect 2 'unknown option --fast'
check --timeout
expect 2 '--timeout needs'
for value in '' 0 0.0 -1 x 1s 1e3 1.2.3 '1 2' 86401 99999999999999999999; do
    check --timeout "$value"
    expect 2 '--timeout needs' "found \"$value\""
done
for name in nobody pupp '' ' ' / 'p*'; do
    check "$name"
    expect 2 'unknown problem'
done
check puppet nobody
expect 2 'unknown problem "nobody"'
check puppet/ --timeout=30 puppet
expect 0 '1 passed, 0 failed'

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
expect 2 'samples/new-one matches no binary crate'
crate new-one 'println!("{}", if cfg!(debug_assertions) { 0 } else { 4 });'
check
expect 0 'AC  samples/new-one/1.in' '2 passed, 0 failed'
check new-one
expect 0 '1 passed, 0 failed'
mv samples/new-one "$tmp"
check
expect 2 'samples/new-one is missing'
mv "$tmp/new-one" samples

# The right binary stays in target/ from here on, and must never run.
crate new-one 'no_such_function();'
check
expect 2 'no_such_function' 'the build failed'
assert "no case runs after a failed build" not said 'AC  '
check puppet
expect 0 '1 passed, 0 failed'
crate new-one 'println!("5");'
mkdir .cargo
printf '[build]\ntarget-dir = "else where"\ntarget = "%s"\n' "$(rustc -vV | sed -n 's/^host: //p')" >.cargo/config.toml
check new-one
expect 1 'expected "4", found "5"'
rm -r .cargo
export CARGO_TARGET_DIR="$tmp/back\\slash"
check new-one
expect 1 'expected "4", found "5"'

echo '[workspace' >Cargo.toml
check
expect 2 'cargo could not read the workspace'
echo '[workspace]' >Cargo.toml
rm -r samples
check
expect 2 'workspace'
finish
