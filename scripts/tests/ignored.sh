#!/bin/sh
# A personal ignore rule cannot keep a case out of a commit, and still holds outside samples/.
# The target folder stays out of commits, even as a link to another disk.
. scripts/tests/support/git.sh
. scripts/tests/support/assert.sh
mkdir -p "$tmp/project/samples/new"
cp .gitignore "$tmp/project"
cd "$tmp/project" || exit 1
git init -q
printf '*.in\n*.out\n' >"$tmp/personal"
touch a.out samples/new/1.in samples/new/1.out

run git -c core.excludesFile="$tmp/personal" add --dry-run .
expect 0 samples/new/1.in samples/new/1.out
assert "a.out is still ignored" not said a.out

mkdir target
touch target/binary
run git add --dry-run .
expect 0 samples/new/1.in
assert "the target folder is ignored" not said target

mv target "$tmp/disk"
ln -s "$tmp/disk" target
run git add --dry-run .
expect 0 samples/new/1.in
assert "a linked target is ignored" not said target
finish
