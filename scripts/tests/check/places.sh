#!/bin/sh
# check.sh: wherever it lies, it finds its parts, its workspace and the target folder.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh
sample ok 'echo 1' '1\n'

# The signature is that of the Cache Directory Tagging Specification.
check
assert "a new target folder is marked as a cache" \
    grep -qx 'Signature: 8a477f597d28d172789f06886806bc55' target/CACHEDIR.TAG

mkdir mine
for folder in ./puppet/..//mine/ '../{mine}'; do
    export CARGO_TARGET_DIR="$folder"
    check
    expect 0 '1 passed, 0 failed'
    assert "the binary is in $folder, taken from the root" [ -x "$folder/release/puppet" ]
done
assert "a folder of the user's is not hidden from backups" [ ! -e mine/CACHEDIR.TAG ]
export CARGO_TARGET_DIR=Cargo.toml/target
check
expect 2 'Cargo.toml/target; set CARGO_TARGET_DIR'
unset CARGO_TARGET_DIR

mv scripts tools
script=tools/check.sh
check
expect 0 '1 passed, 0 failed'
mv tools scripts

# Above a link to tools/ lies no project, so the search must go on from the real tools/.
mkdir tools
mv scripts tools
ln -s "$workspace/tools" "$tmp/linked-tools"
script=$tmp/linked-tools/scripts/check.sh
check
expect 0 '1 passed, 0 failed'
mv tools/scripts .

# Only a link needs readlink.
provide readlink
mv scripts/check.sh "$tmp/stored"
ln -s "$tmp/stored" scripts/check.sh
script=scripts/check.sh
check
expect 0 '1 passed, 0 failed'
rm scripts/check.sh
mv "$tmp/stored" scripts/check.sh

# Another workspace, with a wrong answer, borrows the script through each kind of link.
other=$tmp/other
mkdir "$other" "$other/scripts"
cp -R Cargo.toml puppet samples "$other"
echo 2 >"$other/samples/puppet/ok.out"
ln -s "$workspace/scripts/check.sh" "$other/scripts/check.sh"
ln -s scripts/check.sh "$other/link-to-link"
ln -s "$workspace/scripts" "$other/linked-folder"
for script in "$other/scripts/check.sh" "$other/link-to-link" "$other/linked-folder/check.sh"; do
    check
    expect 1 'expected "2", found "1"'
done

ln -s "$workspace/scripts/check.sh" "$tmp/bin/outside"
ln -s "$workspace/scripts" "$tmp/shortcut"
for script in "$tmp/bin/outside" "$tmp/shortcut/check.sh"; do
    check
    expect 2 'cargo could not read the workspace'
done

# From inside a link, the project is the one that holds the link, or else the one that it leads to.
ln -s "$workspace/puppet" "$other/borrowed-crate"
script=./check.sh
cd "$other/linked-folder" || exit 1
check
expect 1 'expected "2", found "1"'
rm -r "$other/samples"
check
expect 2 'samples/puppet is missing'
cd "$tmp/shortcut" || exit 1
check
expect 0 '1 passed, 0 failed'
script=../scripts/check.sh
cd "$other/borrowed-crate" || exit 1
check
expect 0 '1 passed, 0 failed'
finish
