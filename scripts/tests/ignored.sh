#!/bin/sh
# A personal ignore rule cannot keep a case out of a commit, and still holds outside samples/.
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
finish
