#!/bin/sh
# check.sh: the verdict is that of the sources on disk, whatever was built before.
# shellcheck disable=SC2016 # The puppet expands its own script.
. scripts/tests/support/workspace.sh
sample ok 'echo 1' '1\n'
mkdir samples/four
: >samples/four/1.in
echo 4 >samples/four/1.out

# restore FILE TEXT: as from a backup, so that the file is older than any build.
restore() {
    printf '%s\n' "$2" >"$1"
    touch -t 200001010000 "$1"
}

crate four 'println!("4");'
cargo build --quiet --release
restore four/src/main.rs 'fn main() { println!("5"); }'
check four
expect 1 'expected "4", found "5"'
assert "the binary that was checked is in cargo's usual place" [ "$(target/release/four)" = 5 ]
assert "the source keeps its time" [ -z "$(find four/src/main.rs -newer four/Cargo.toml)" ]
assert "the build's own folder is gone" [ -z "$(find target -name 'check.*')" ]

restore four/src/main.rs 'fn main() { no_such_function(); }'
check
expect 2 'no_such_function' 'the build failed'
assert "no case runs after a failed build" not said 'AC  '
check puppet
expect 0 '1 passed, 0 failed'

# Sources beyond main.rs: the crate's library, and a file outside the crate.
restore four/src/main.rs 'fn main() { print!("{}", four::TEXT); }'
restore four/src/lib.rs 'pub const TEXT: &str = include_str!("../../text");'
restore text 4
export CARGO_TARGET_DIR="$tmp/final" CARGO_BUILD_BUILD_DIR="$tmp/intermediate"
check four
expect 0 '1 passed, 0 failed'
restore text 5
check four
expect 1 'expected "4", found "5"'
unset CARGO_TARGET_DIR CARGO_BUILD_BUILD_DIR
rm four/src/lib.rs

crate four 'println!("5");'
mkdir .cargo
host=$(rustc -vV | sed -n 's/^host: //p')
printf '[build]\ntarget-dir = "else where"\ntarget = "%s"\n' "$host" >.cargo/config.toml
check four
expect 1 'expected "4", found "5"'
assert "cargo's settings place the binary" [ -x "else where/$host/release/four" ]

# The build folder is set, to the very place that it has by default.
printf '[build]\nbuild-dir = "target"\n' >.cargo/config.toml
crate four 'println!("4");'
check four
expect 0 '1 passed, 0 failed'
restore four/src/main.rs 'fn main() { println!("5"); }'
check four
expect 1 'expected "4", found "5"'
rm -r .cargo

# This cargo keeps all its builds in one folder, whatever it is told.
stand_in cargo 'export CARGO_BUILD_BUILD_DIR="$SCENE/kept"
    [ "$1 $2" != "build --target-dir" ] || { shift 3 && set -- build --target-dir "$SCENE/kept" "$@"; }
    real "$@"'
crate four 'println!("4");'
"$tmp/bin/cargo" build --target-dir target --quiet --release --bin four
restore four/src/main.rs 'fn main() { println!("5"); }'
check four
expect 2 'cargo reused an earlier build'
put_back cargo

# A clone with another solution shares the target folder, and is checked between our two cases.
export CARGO_TARGET_DIR="$tmp/back\\slash\\"
cp -Rp "$workspace" "$tmp/clone"
restore "$tmp/clone/puppet/src/main.rs" 'fn main() { println!("2"); }'
sample first 'sh "$SCENE/clone/scripts/check.sh" puppet | grep first' \
    '  first difference: line 1, position 1: expected "1", found "2"\n'
check --timeout 600 puppet
expect 0 '2 passed, 0 failed'

echo '[workspace' >Cargo.toml
check
expect 2 'cargo could not read the workspace'
finish
