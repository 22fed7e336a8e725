#!/bin/sh
# Runs every binary of the workspace against its samples. POSIX sh and utilities, plus mktemp.
set -u
export LC_ALL=C # Text is bytes.
[ -z "${BASH_VERSION:-}" ] || POSIXLY_CORRECT=1 # So that `ulimit -f` counts 512-byte blocks.
unset CDPATH
CALLER=$PWD
FLOOD_MIB=16

usage() {
    emit <<END
usage: scripts/check.sh [--timeout SECONDS] [PROBLEM...]

Builds each PROBLEM (default: all), runs it on every samples/PROBLEM/NAME.in and
compares its output with NAME.out. A case is stopped after SECONDS (default: 5),
or when its output is $FLOOD_MIB MiB longer than the answer.

PROBLEM is a name, or the path of its crate, main.rs or sample folder. The path
of one NAME.in runs only that case.

Exit status: 0 all passed, 1 a case failed, 2 could not check.
END
}

main() {
    trap 'exit 2' HUP INT QUIT PIPE TERM
    load_parts
    read_command_line "$@"
    for problem in $PROBLEMS; do
        validate_samples "$problem"
    done
    make_scratch
    build
    passed=0
    failed=0
    for problem in $PROBLEMS; do
        check_problem "$problem"
    done
    show echo "$passed passed, $failed failed"
    outcome=$((failed > 0))
}

# The parts lie beside the real file, if the script is run through a link.
load_parts() {
    script=$0
    [ ! -L "$0" ] || script=`readlink -f -- "$0"` || exit 2
    folder=`dirname -- "$script"`
    PARTS=`cd -P -- "$folder" && pwd`/check
    if [ ! -d "$PARTS" ]; then
        printf '%s\n' "error: the folder $PARTS, which holds this script's parts, is missing" >&2
        exit 2
    fi
    . "$PARTS/output.sh"
    . "$PARTS/options.sh"
    . "$PARTS/selection.sh"
    . "$PARTS/samples.sh"
    . "$PARTS/cargo.sh"
    . "$PARTS/process.sh"
    . "$PARTS/verdict.sh"
    . "$PARTS/report.sh"
}

# Makes the folder SCRATCH, and sees to it that nothing is left behind.
make_scratch() {
    parent=$(from_caller "${TMPDIR:-/tmp}")
    SCRATCH=$(mktemp -d "$parent/check.XXXXXX") || die "could not make a scratch folder"
    BUILD=
    outcome=2 # Until the tally is out, whatever ends the script.
    trap clean_up EXIT
    mkfifo "$SCRATCH/timer" || scratch_failed
    mkdir "$SCRATCH/home" || scratch_failed
}

clean_up() {
    trap '' HUP INT QUIT PIPE TERM
    kill_jobs
    rm -rf "$SCRATCH" ${BUILD:+"$BUILD"}
    exit "$outcome"
}

check_problem() {
    binary=$(executable "$1") || exit 2
    for input in "samples/$1"/*.in "samples/$1"/.*.in "samples/$1"/.in; do
        selected "$input" || continue
        judge "$binary" "$input"
        show report "$input"
        if [ "$VERDICT" = AC ]; then
            passed=$((passed + 1))
        else
            failed=$((failed + 1))
        fi
    done
}

main "$@"
