# Sourced by each shell test, from the project's root: a scratch folder, assertions and a tally.
set -u
tmp=$(mktemp -d "${TMPDIR:-/tmp}/test.XXXXXX") || exit 1
trap 'rm -rf "$tmp"' EXIT
trap 'exit 1' HUP INT TERM
passed=0 failed=0
# shellcheck disable=SC2034 # The tests' rules are for these. An added problem answers to check.sh.
SHIPPED='grades marathon_rank elections'
: >"$tmp/log"

# assert WHAT COMMAND...: on failure, shows the log of the latest `run`.
assert() {
    what=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED: %s\n' "$what"
        head -n 30 "$tmp/log" | cut -c 1-200 | sed 's/^/    /'
    fi
}

# run COMMAND...: keeps its output in the log, and its exit status.
run() {
    "$@" >"$tmp/log" 2>&1
    status=$?
}

said() { grep -qF -e "$1" "$tmp/log"; }
not() { ! "$@"; }

# expect STATUS TEXT...: about the latest `run`.
expect() {
    assert "exit status $1, not $status" [ "$status" -eq "$1" ]
    shift
    for text; do assert "output with: $text" said "$text"; done
}

finish() {
    printf '%s: %s passed, %s failed\n' "$(basename "$0" .sh)" "$passed" "$failed"
    [ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
}
