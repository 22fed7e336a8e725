# shellcheck shell=sh
# Runs a solution within its limits, and stops what it started.

# run_solution BINARY INPUT BYTES SECONDS: sets STATUS to the exit status, or to `late`.
# shellcheck disable=SC2034 # The caller reads STATUS.
run_solution() {
    rm -f "$SCRATCH/stdout" "$SCRATCH/stderr" "$SCRATCH/late"
    (
        ulimit -f $(($3 / 512 + 1)) 2>/dev/null
        cd "$SCRATCH" && exec "$1"
    ) <"$2" >"$SCRATCH/stdout" 2>"$SCRATCH/stderr" 9>"$SCRATCH/inherited" &
    solution=$!
    # The watcher reads until the timer exits. Both are our own children, so both can be killed.
    sleep "$4" >"$SCRATCH/timer" &
    timer=$!
    watch_timer "$solution" >/dev/null &
    watcher=$!
    wait "$solution"
    STATUS=$?
    kill -s KILL "$watcher" "$timer" # In this order, or the watcher would see the timer exit.
    wait "$watcher" "$timer" # By name, or bash may announce their death later.
    [ ! -e "$SCRATCH/late" ] || STATUS=late
} 2>/dev/null

watch_timer() {
    read -r _ <"$SCRATCH/timer"
    : >"$SCRATCH/late"
    kill_trees "$1"
}

kill_jobs() {
    jobs -p >"$SCRATCH/jobs"
    # Descendants that outlived their solution still hold the file `inherited` open.
    kill_trees "$(cat "$SCRATCH/jobs") $(fuser "$SCRATCH/inherited")"
    wait
} 2>/dev/null

# kill_trees IDS: kills these processes and, where there is a ps to find them, their descendants.
kill_trees() {
    # shellcheck disable=SC2046 # One process id a word.
    kill -s KILL $(ps -A -o pid= -o ppid= | awk -f scripts/check/descendants.awk "$1")
}
