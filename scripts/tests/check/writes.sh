#!/bin/sh
# check.sh: a failed write is status 2 with its cause, and never a verdict.
# shellcheck disable=SC2016 # The inner shells expand their own scripts.
. scripts/tests/support/workspace.sh
sample right 'echo 1' '1\n'

if [ -w /dev/full ]; then
    for argument in puppet --help; do
        check_in 'exec "$@" >/dev/full' "$argument"
        expect 2 'could not write the report' 'No space left'
    done
else echo "skipped without /dev/full: a report that cannot be written"; fi

# The second case waits until `head` has gone. Some CI runners ignore SIGPIPE.
sample waits 'until [ -e "$SCENE/gone" ]; do sleep 0.1; done; echo 2' '1\n'
for handler in - "''"; do
    rm -f "$tmp/gone"
    check_in "trap $handler PIPE"'
        { "$@"; echo "status $?" >&2; } | { head -n 1; exec <&-; : >"$SCENE/gone"; }' --timeout 600
    assert "a closed pipe ends the run quietly" [ "$(cat "$tmp/log")" = 'AC  samples/puppet/right.in
status 2' ]
done

no_samples
sample 1-wrong 'echo 1' '2\n'
sample 2-right 'printf "%09000d\n" 1' "$(printf '%09000d' 1)"
sample 3-silent-when-full 'echo 1 || true' ''

# on_tmpfs OPTIONS [FOLDER]: checks with TMPDIR, or FOLDER, on a file system of this run's own.
on_tmpfs() {
    mount="mount -t tmpfs -o $1 none \"${2:-\$TMPDIR}\""
    check_in "exec unshare -rm sh -c '$mount && exec \"\$@\"' sh \"\$@\""
}

# The verdicts so far are right, and so is the end: the tally, or the cause.
no_false_verdict() {
    assert "no false verdict with $1" not grep -qE '^(RE|TLE|AC .*/[13]-|WA .*/2-)' "$tmp/log"
    if said passed; then
        expect 1 '1 passed, 2 failed'
    else
        expect 2 'No space left'
    fi
}

# Ksh93 captures a command's output in /dev/shm. These two texts agree for more than it holds.
check_small_shm() {
    no_samples
    count='BEGIN { while (n++ < 30000) print n }'
    sample case "awk '$count'; echo wrong" "$(awk "$count")"
    on_tmpfs size=64k /dev/shm
    expect 2 'could not compare the output'
}

# /dev/shm is full only while gawk runs, and gawk's `exit 99` hides a failed last write.
check_briefly_full_shm() {
    no_samples
    sample case 'echo 2' '1\n'
    provide gawk
    stand_in awk 'case $* in *normalise*) printf %65536s "" >/dev/shm/filler ;; esac
        gawk "$@"
        result=$?
        rm -f /dev/shm/filler
        exit "$result"'
    on_tmpfs size=64k /dev/shm
    if said passed; then
        expect 1 'expected "1", found "2"'
    else
        expect 2 'could not compare the output'
    fi
}

provide unshare mount
if unshare -rm mount -t tmpfs none "$tmp/scratch space" 2>/dev/null; then
    on_tmpfs noexec
    expect 1 '1 passed, 2 failed'
    # This awk ignores a failed write.
    if command -v busybox >/dev/null; then ln -sf "$(command -v busybox)" "$tmp/bin/awk"; fi
    for kilobytes in 4 8 12 16 20 24 28 32 40 48 56 64 72 80; do
        on_tmpfs "size=${kilobytes}k"
        no_false_verdict "$kilobytes KB"
    done
    for inodes in 1 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18; do
        on_tmpfs "nr_inodes=$inodes"
        no_false_verdict "$inodes inodes"
    done
    if command -v ksh93 >/dev/null; then
        provide ksh93
        CHECK_SHELL=ksh93
        check_small_shm
        if command -v gawk >/dev/null; then
            check_briefly_full_shm
        else echo "skipped without gawk: a /dev/shm that is full for a moment"; fi
    else echo "skipped without ksh93: a full /dev/shm"; fi
else echo "skipped without unshare and tmpfs: a full or noexec TMPDIR"; fi
finish
