#!/bin/sh
# check.sh: a tool that fails, or gives too little, ends the run with status 2 and never with AC.
# shellcheck disable=SC2016,SC2119 # Each fault expands its own script. `check` needs no argument.
. scripts/tests/support/workspace.sh
sample case 'echo 5; echo " junk"' '5\n'
UNCOMPARED='could not compare the output for samples/puppet/case.in'
UNDESCRIBED="awk could not read cargo's description of the workspace"

# stopped MESSAGE: about the latest check.
stopped() {
    expect 2 "$1"
    assert "no verdict before: $1" not grep -qE '^(AC|WA|RE|TLE) ' "$tmp/log"
}

# check_matching PATTERN: checks with this pattern in place of the one that finds a line's end.
check_matching() {
    program=scripts/check/normalise.awk
    mv "$program" "$tmp/program"
    sed "/match(/s|/[^/]*/|/$1/|" "$tmp/program" >"$program"
    check
    mv "$tmp/program" "$program"
}

# As gawk 5.4.0 does, this finds nothing in a line that starts with a space.
check_matching '^[^ ](.*[^ ])?'
expect 1 'expected end of output, found "junk"'
for pattern in never '^x?[^ ]'; do
    check_matching "$pattern"
    stopped "$UNCOMPARED"
done

# check_with TOOL PATTERN FAULT: checks with a tool that runs the script FAULT if its arguments
# hold the pattern. In that script, `real` is the sound tool.
check_with() {
    stand_in "$1" "case \$* in *$2*) $3 ;; *) real \"\$@\" ;; esac"
    check
    put_back "$1"
}

for silence in 'exit 0' 'exit 127'; do
    check_with cat case.out "$silence"
    stopped "$UNCOMPARED"
    check_with awk normalise "$silence"
    stopped "$UNCOMPARED"
    check_with tr '000??037' "$silence"
    stopped "$UNCOMPARED"
    check_with grep fresh "$silence"
    stopped 'grep could not read the messages of the build'
    for key in workspace_root target_directory places; do
        check_with awk "key=$key" "$silence"
        stopped "$UNDESCRIBED"
    done
done

# Both texts are cut after the line on which they agree.
check_with awk normalise 'real "$@" | head -n 1'
stopped "$UNCOMPARED"
check_with tr 037 'real "$@" | head -n 1'
stopped "$UNCOMPARED"

# A result counts for nothing if the tool then fails.
check_with tr '000??037' 'real "$@"; exit 1'
stopped "$UNCOMPARED"
check_with cat case.out 'real no-such-file -'
stopped "$UNCOMPARED"
check_with awk normalise 'real "$@"; exit 1'
stopped "$UNCOMPARED"
check_with awk key=places 'real "$@"; exit 1'
stopped "$UNDESCRIBED"

# The cat after awk, which has no argument, reads everything and cannot write it.
check_with cat '' '[ $# -gt 0 ] || { real >/dev/null; exit 1; }; real "$@"'
stopped "$UNCOMPARED"

check_with cmp '' 'exit 0'
stopped 'cmp calls two different files the same'
check_with cmp '' 'exit 127'
stopped "$UNCOMPARED"

# check_without TOOL
check_without() {
    rm "$tmp/bin/$1"
    check
    provide "$1"
}
check_without cmp
stopped "$UNCOMPARED"
check_without tr
stopped "$UNCOMPARED"

# A blank line is not the end mark.
sample case 'echo 5; echo; echo junk' '5\n\n6\n'
check_with tr 037 'real "$@" | head -n 2'
stopped "$UNCOMPARED"

# The shell that runs awk on the output dies. The status left by the answer must not stand in.
sample case 'echo junk' ''
check_with awk normalise 'if mkdir "$SCENE/once"; then real "$@"; else kill -s KILL $PPID; fi'
stopped "$UNCOMPARED"

# The status file turns read-only once it is open for the answer. The answer's 99, left in it, must
# not count for the output. Root can write to a read-only file, except in a user namespace.
shell=$CHECK_SHELL
provide chmod unshare
[ "$(id -u)" -ne 0 ] || CHECK_SHELL="unshare -U $shell"
if $CHECK_SHELL -c true 2>/dev/null; then
    check_with awk normalise 'chmod a-w "${3%/*}/status"; real "$@"'
    stopped "$UNCOMPARED"
else echo "skipped as root without unshare: a read-only status file"; fi
CHECK_SHELL=$shell

# Only the size of this solution's stderr is wrong. The first call of wc measures the answer.
sample case 'trap "" XFSZ; echo 5; printf "%020000000d" 0 >&2 || true' '5\n'
check_with wc '' '[ ! -e "$SCENE/sized" ] || exit 0; : >"$SCENE/sized"; real "$@"'
stopped 'could not measure the stdout for samples/puppet/case.in'
finish
