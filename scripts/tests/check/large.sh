#!/bin/sh
# check.sh: a right answer passes even if it is too large for an argument or the environment.
# shellcheck disable=SC2016,SC2119 # Inner shells expand. `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh

# 1.3 MB, which is over the limits of Linux and macOS. The texts differ in their last newline.
count='BEGIN { while (n++ < 200000) print n }'
sample 1-large "awk '$count'" "$(awk "$count")"
sample 2-next 'echo 1' '1\n'

# The caller exports every name under which the checker keeps the output of a command.
names=$(grep -ohE '[A-Za-z_]+="?\$\(' scripts/check.sh scripts/check/*.sh | sed 's/=.*/=1/' | tr '\n' ' ')
assert "the names are found" [ -n "$names" ]
check_in "$names"' exec "$@"'
expect 0 '2 passed, 0 failed'

# As in mksh, printf is a program.
echo 'printf() { "$SCENE/bin/printf" "$@"; }' >>scripts/check/output.sh
check
expect 0 '2 passed, 0 failed'
finish
