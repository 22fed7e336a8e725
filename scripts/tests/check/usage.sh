#!/bin/sh
# check.sh: arguments and problem discovery.
# shellcheck disable=SC2016 # The inner shell expands.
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

# As `zsh scripts/check.sh`, where zsh starts with its own rules and not those of sh.
if command -v zsh >/dev/null; then
    provide zsh
    shell=$CHECK_SHELL
    CHECK_SHELL=zsh
    script=scripts/check.sh
    check
    expect 0 'AC  samples/puppet/ok.in' '1 passed, 0 failed'
    sample wrong 'echo 2' '1\n'
    check
    expect 1 'WA  samples/puppet/wrong.in' 'expected "1", found "2"' '1 passed, 1 failed'

    # Zsh reads .zshenv even for a script. This alias would squeeze the blank lines into one.
    sample wrong 'printf "1\n\n\n2\n"' '1\n\n2\n'
    echo "alias cat='cat -s'" >"$tmp/.zshenv"
    CHECK_SHELL=/bin/sh
    check --timeout 30 "$workspace/puppet"
    mv "$tmp/log" "$tmp/usual"
    for CHECK_SHELL in zsh 'zsh --emulate ksh' 'zsh --emulate csh'; do
        check_in 'ZDOTDIR=$SCENE exec "$@"' --timeout 30 "$workspace/puppet"
        expect 1 'WA  samples/puppet/wrong.in'
        assert "the report of /bin/sh under $CHECK_SHELL" cmp -s "$tmp/usual" "$tmp/log"
    done
    rm samples/puppet/wrong.*

    # Here /bin/sh is zsh too, and ARGV0 would start it by that name. The CPU limit ends a loop.
    echo 'export ARGV0=zsh' >"$tmp/.zshenv"
    if unshare -rm mount --bind "$tmp/bin/zsh" /bin/sh 2>/dev/null; then
        run unshare -rm sh -c 'mount --bind "$SCENE/bin/zsh" /bin/sh && ulimit -t 5 &&
            ZDOTDIR=$SCENE exec zsh scripts/check.sh --help'
        expect 0 'usage: scripts/check.sh'
    else echo "skipped without unshare: zsh as /bin/sh"; fi
    CHECK_SHELL=$shell
    unset script
else echo "skipped without zsh: a run under zsh"; fi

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
