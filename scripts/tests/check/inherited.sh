#!/bin/sh
# check.sh: the caller's shell options and exported names change nothing.
# shellcheck disable=SC2016 # The inner shell expands.
. scripts/tests/support/workspace.sh
sample right 'echo 1' '1\n'
# An output, then an answer, that is more than a pipe, or a variable in the environment, can hold.
sample wrong 'awk "BEGIN { while (n++ < 100000) print n }"' '0\n'
sample short 'echo 1' '0\n'
awk 'BEGIN { while (n++ < 100000) print n }' >>samples/puppet/short.out

check
expect 1 '1 passed, 2 failed'
mv "$tmp/log" "$tmp/usual"

# as_usual WHAT: about the latest check.
as_usual() {
    expect 1
    assert "the usual report with $1" cmp -s "$tmp/usual" "$tmp/log"
    assert "no build folder is left with $1" [ -z "$(find target -name 'check.*')" ]
}

check_in 'EXPECTED=1 ACTUAL=1 EARLIEST=1 ZSH_VERSION=5.9 exec "$@"'
as_usual 'exported names'

# Bash inherits functions, and this one has the name of a builtin of zsh.
if command -v bash >/dev/null; then
    provide bash
    cat >"$tmp/caller" <<'END'
emulate() { : >"$SCENE/emulated" && exit 0; }
export -f emulate
ZSH_VERSION=5.9 exec bash scripts/check.sh
END
    check_in 'exec bash "$SCENE/caller"'
    as_usual 'an exported function'
    assert "the exported function is not run" [ ! -e "$tmp/emulated" ]
else echo "skipped without bash: an exported function"; fi

# Like macOS's grep, this one reads GREP_OPTIONS.
stand_in grep 'real $GREP_OPTIONS "$@"'
check_in 'GREP_OPTIONS=-H exec "$@"'
as_usual GREP_OPTIONS

shell=$CHECK_SHELL
for option in -e -C -f -a '-o pipefail'; do
    CHECK_SHELL="$shell $option"
    if $CHECK_SHELL -c true 2>/dev/null; then
        check
        as_usual "$option"
    else echo "skipped, since this shell lacks it: $option"; fi
done

CHECK_SHELL="$shell -e"
check samples/puppet/right.in
expect 0 '1 passed, 0 failed'
finish
