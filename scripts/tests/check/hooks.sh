#!/bin/sh
# check.sh: as a Git hook, it checks the tree that is being committed.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/git.sh
readme_hook=$(sed -n '/^#!/,/^```/p' README.md | sed '$d')
. scripts/tests/support/workspace.sh
sample ok 'echo 1' '1\n'
git init -q
git add -A
git commit -qm start
git worktree add -q "$tmp/side"
mkdir -p .git/hooks
ln -s ../../scripts/check.sh .git/hooks/pre-commit

commit() { run git commit -q --allow-empty -am next; }

commit
expect 0 '1 passed, 0 failed'

# By hand, from outside any project.
provide readlink git
script=$workspace/.git/hooks/pre-commit
cd "$tmp" || exit 1
check
expect 0 '1 passed, 0 failed'

# The main checkout stays right while the worktree goes wrong.
cd side || exit 1
echo 2 >samples/puppet/ok.out
commit
expect 1 'expected "2", found "1"'
cd puppet || exit 1
check
expect 1 'expected "2", found "1"'
cd .. || exit 1

# The README's script, which also ignores the arguments of pre-push.
git init -q --bare "$tmp/remote"
printf '%s\n' "$readme_hook" >"$workspace/.git/hooks/pre-push"
chmod +x "$workspace/.git/hooks/pre-push"
run git push -q "$tmp/remote" HEAD
expect 1 'expected "2", found "1"'
run git -C "$workspace" push -q "$tmp/remote" HEAD
expect 0 '1 passed, 0 failed'

rm -r samples
commit
expect 1 'samples/puppet is missing'
rm Cargo.toml
commit
expect 1 'cargo could not read the workspace'

# A checkout that lies in .git is a project like any other.
cd "$workspace" || exit 1
git worktree add -q .git/spare
echo 2 >.git/spare/samples/puppet/ok.out
script=.git/spare/scripts/check.sh
check
expect 1 'expected "2", found "1"'

# A submodule's hook lies in the .git of the project around it, whose answer is right.
git -c protocol.file.allow=always submodule --quiet add "$workspace" module
mkdir -p .git/modules/module/hooks
ln -s "$workspace/module/scripts/check.sh" .git/modules/module/hooks/pre-commit
cd module || exit 1
echo 2 >samples/puppet/ok.out
commit
expect 1 'expected "2", found "1"'
finish
