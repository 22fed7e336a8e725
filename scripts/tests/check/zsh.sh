#!/bin/sh
# check.sh: `zsh scripts/check.sh` hands the script and its arguments over to /bin/sh.
# shellcheck disable=SC2016 # The inner shell expands.
if ! command -v zsh >/dev/null; then
    echo "skipped without zsh: $0"
    exit 0
fi
. scripts/tests/support/workspace.sh
provide zsh
CHECK_SHELL=zsh
script=scripts/check.sh

sample ok 'echo 1' '1\n'
check
expect 0 'AC  samples/puppet/ok.in' '1 passed, 0 failed'
sample wrong 'echo 2' '1\n'
check
expect 1 'WA  samples/puppet/wrong.in' 'expected "1", found "2"' '1 passed, 1 failed'

# Zsh reads .zshenv even for a script. This alias would squeeze the blank lines into one.
sample wrong 'printf "1\n\n\n2\n"' '1\n\n2\n'
echo "alias cat='cat -s'" >"$tmp/.zshenv"
echo 'alias -g zsh=x ksh=x csh=x' >>"$tmp/.zshenv" # These replace any unquoted word.
one_case=$workspace/samples/puppet/wrong.in # If the arguments are lost, ok.in runs too.
CHECK_SHELL=/bin/sh
check --timeout 30 "$one_case"
mv "$tmp/log" "$tmp/usual"
for CHECK_SHELL in zsh 'zsh --emulate ksh' 'zsh --emulate csh'; do
    check_in 'ZDOTDIR=$SCENE exec "$@"' --timeout 30 "$one_case"
    expect 1 'WA  samples/puppet/wrong.in' '0 passed, 1 failed'
    assert "the report of /bin/sh under $CHECK_SHELL" cmp -s "$tmp/usual" "$tmp/log"
done

# Zsh that starts as ksh skips .zshenv, so it meets the alias only if that file sets the mode.
echo "emulate 'ksh'" >>"$tmp/.zshenv" # Quoted, because of the alias above.
CHECK_SHELL=zsh
check_in 'ZDOTDIR=$SCENE exec "$@"' "$one_case"
expect 1 'WA  samples/puppet/wrong.in' '0 passed, 1 failed'

# Here /bin/sh is zsh too, and ARGV0 would start it by that name. The CPU limit ends a loop.
echo 'export ARGV0=zsh' >"$tmp/.zshenv"
if unshare -rm mount --bind "$tmp/bin/zsh" /bin/sh 2>/dev/null; then
    run unshare -rm sh -c 'mount --bind "$SCENE/bin/zsh" /bin/sh && ulimit -t 5 &&
        ZDOTDIR=$SCENE exec zsh scripts/check.sh --help'
    expect 0 'usage: scripts/check.sh'
else echo "skipped without unshare: zsh as /bin/sh"; fi
finish
