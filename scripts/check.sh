#!/bin/sh
# Runs every binary of the workspace against its samples. POSIX sh and utilities, plus mktemp.

# Zsh has its own rules and brings the user's aliases, so hand the script over to /bin/sh.
# Zsh's `emulate` prints its mode, the shell that it acts as. Other shells print nothing.
# The mode sh stays, or this would loop where /bin/sh is zsh. ARGV0 prevents that loop too: it
# starts /bin/sh by the name sh, and zsh takes its mode from its name.
case $(builtin emulate 2>/dev/null) in # With `builtin`, no function named emulate is run.
'zsh' | 'ksh' | 'csh') # Quoted, so that no alias replaces them.
    ARGV0='sh' exec /bin/sh -- "$0" "$@"
    ;;
esac

set -u +aeCf # These and pipefail, if the caller turned them on, would break the run.
command set +o pipefail 2>/dev/null # Without `command`, a shell that lacks pipefail would exit.
export LC_ALL=C # Text is bytes.
[ -z "${BASH_VERSION:-}" ] || POSIXLY_CORRECT=1 # So that `ulimit -f` counts 512-byte blocks.
unset CDPATH GREP_OPTIONS # These change what cd and macOS's grep print.
unset EXPECTED ACTUAL # If exported, a large output would not fit in the environment.
CALLER=$PWD
FLOOD_MIB=16

usage() {
    emit "usage: scripts/check.sh [--timeout SECONDS] [PROBLEM...]

Builds each PROBLEM (default: all), runs it on every samples/PROBLEM/NAME.in and
compares its output with NAME.out. A case is stopped after SECONDS (default: 5),
or when its stdout or stderr is more than $FLOOD_MIB MiB longer than the answer.

PROBLEM is a name, or the path of its crate, main.rs or sample folder. The path
of one NAME.in runs only that case.

Exit status: 0 all passed, 1 a case failed, 2 could not check."
}

main() {
    trap 'exit 2' HUP INT QUIT PIPE TERM
    load_parts
    read_command_line "$@"
    for problem in $PROBLEMS; do
        (validate_samples "$problem") || exit 2 # In a subshell, or bash 3.2 may lose a Ctrl-C.
    done
    try_cmp
    make_scratch
    build
    PASSED=0
    FAILED=0
    for problem in $PROBLEMS; do
        check_problem "$problem"
    done
    [ "$FAILED" -eq 0 ] || emit "earliest failure: $EARLIEST"
    emit "$PASSED passed, $FAILED failed"
    EXIT_STATUS=$((FAILED > 0))
}

# If the script is run through a link, the parts lie beside the real file, or else beside the link.
load_parts() {
    script=$0
    [ ! -L "$0" ] || script=$(readlink -f -- "$0")
    [ -d "${script%/*}/check" ] || script=$0
    PARTS=$(cd -P -- "$(dirname -- "$script")" && pwd)/check
    if [ ! -d "$PARTS" ]; then
        printf '%s\n' "error: the folder $PARTS, which holds this script's parts, is missing" >&2
        exit 2
    fi
    . "$PARTS/output.sh"
    . "$PARTS/options.sh"
    . "$PARTS/root.sh"
    . "$PARTS/selection.sh"
    . "$PARTS/samples.sh"
    . "$PARTS/cargo.sh"
    . "$PARTS/process.sh"
    . "$PARTS/verdict.sh"
    . "$PARTS/report.sh"
}

# Makes the folder SCRATCH, and sees to it that nothing is left behind.
make_scratch() {
    SCRATCH=
    BUILD=
    EXIT_STATUS=2 # Until the tally is out, whatever ends the script.
    trap clean_up EXIT
    parent=$(from_caller "${TMPDIR:-/tmp}")
    SCRATCH=$(mktemp -d "$parent/check.XXXXXX") || die "could not make a scratch folder"
    mkfifo "$SCRATCH/timer" || scratch_failed
}

clean_up() {
    trap '' HUP INT QUIT PIPE TERM
    [ -n "$SCRATCH" ] || exit 2
    kill_jobs
    rm -rf "$SCRATCH" ${BUILD:+"$BUILD"}
    exit "$EXIT_STATUS"
}

check_problem() {
    binary=$(executable "$1") || exit 2
    for input in "samples/$1"/*.in "samples/$1"/.*.in "samples/$1"/.in; do
        selected "$input" || continue
        [ "$FAILED" -gt 0 ] || EARLIEST=$input # The latest case, until one has failed.
        CASE=$SCRATCH/$((PASSED + FAILED))
        run_solution "$binary" "$input"
        # In a subshell, since bash can lose a signal that reaches it during a $(...).
        (judge "$input" && report "$input" && [ "$VERDICT" = AC ])
        case $? in
        0) PASSED=$((PASSED + 1)) ;;
        1) FAILED=$((FAILED + 1)) ;;
        *) exit 2 ;;
        esac
        rm -rf "$CASE"
    done
}

main "$@"
