# Runs a solution within its limits, and stops what it started.

# run_solution BINARY INPUT BYTES SECONDS: sets STATUS to the exit status, or to `late`. Leaves the
# scratch files `stdout`, `stderr` and `times`.
run_solution() {
    rm -f "$SCRATCH/stdout" "$SCRATCH/stderr" # An earlier solution's orphan may still write there.
    create stdout stderr times
    save in_time echo || scratch_failed
    race_timer "$@" 2>/dev/null || die "the timer failed on $2"
}

# The solution, the timer and its watcher are all our own children, so each can be waited for.
# shellcheck disable=SC2034 # The caller reads STATUS.
race_timer() {
    times >"$SCRATCH/times"
    become_solution "$1" "$3" <"$2" >"$SCRATCH/stdout" 2>"$SCRATCH/stderr" &
    solution=$!
    sleep "$4" >"$SCRATCH/timer" &
    timer=$!
    watch_timer "$solution" >/dev/null &
    watcher=$!
    wait "$solution"
    STATUS=$?
    times >>"$SCRATCH/times"
    if [ -s "$SCRATCH/in_time" ]; then
        kill -s KILL "$watcher" "$timer" # In this order, or the watcher would see the timer exit.
        wait "$watcher" "$timer" || true # By name, or bash may announce their death later.
    else
        STATUS=late
        wait "$watcher" # It may not have finished killing.
        wait "$timer"
    fi
}

# become_solution BINARY BYTES
become_solution() {
    ulimit -f $(($2 / 512 + 1)) 2>/dev/null
    cd "$SCRATCH/home" && exec "$1"
}

# The read ends when the timer exits. Emptying a file works on a full disk too.
watch_timer() {
    read -r _ <"$SCRATCH/timer"
    true >"$SCRATCH/in_time"
    kill_trees "$1"
}

kill_jobs() {
    jobs -p >"$SCRATCH/jobs"
    running=$(cat "$SCRATCH/jobs")
    kill_trees "$running"
    # shellcheck disable=SC2086 # One process id a word.
    wait $running
} 2>/dev/null

# kill_trees IDS: kills these children of the script, with their descendants. All are stopped
# first, so that none can start a process after the last look.
# shellcheck disable=SC2086 # One process id a word.
kill_trees() {
    stopped=
    while found=$(descendants "$1") && [ "$found" != "$stopped" ]; do
        kill -s STOP $found
        stopped=$found
    done
    kill -s KILL $stopped
}

descendants() {
    ps -A -o pid= -o ppid= | awk -f "$PARTS/descendants.awk" "$$" "$1"
}
