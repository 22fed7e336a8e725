# Runs a solution within its limits, and stops what it started.

# run_solution BINARY INPUT: makes the folder CASE, with the files `stdout`, `stderr` and `times`.
# Sets ROOM to the most bytes that a stream may hold, and STATUS to the exit status or to `late`.
run_solution() {
    mkdir -p "$CASE/home" || scratch_failed
    wc -c <"${2%.in}.out" >"$CASE/size" || scratch_failed
    read -r size <"$CASE/size" || scratch_failed
    ROOM=$((size + FLOOD_MIB * 1048576))
    for file in stdout stderr times; do
        true >"$CASE/$file" || scratch_failed # Later, a failure would pass for the solution's.
    done
    race_timer "$@" 2>/dev/null || die "the timer failed on $2; try: sleep $TIMEOUT"
    wait # Or bash 3.2 keeps these statuses, and gives one to a later child with the same id.
    : # Until another simple command runs, Ctrl-C sends bash 3.2 back into that `wait`, to spin.
}

# A shell cannot wait for the first of two children to end, so a watcher reads a FIFO that the
# timer holds open. All three are our own children, so each can be killed without ps.
# shellcheck disable=SC2034 # The caller reads STATUS.
race_timer() {
    times >"$CASE/times"
    become_solution "$1" <"$2" >"$CASE/stdout" 2>"$CASE/stderr" &
    solution=$!
    sleep "$TIMEOUT" >/dev/null 3>"$SCRATCH/timer" &
    timer=$!
    watch_timer "$solution" >/dev/null &
    watcher=$!
    wait "$solution"
    STATUS=$?
    times >>"$CASE/times"
    kill -0 "$timer" && kill -s KILL "$watcher" "$timer" # In this order, or the watcher would act.
    wait "$watcher"
    wait "$timer"
    case $? in
    0) STATUS=late ;;
    137 | 265) ;; # Killed by us. The second is ksh's number for that.
    *) return 1 ;; # Broken.
    esac
}

become_solution() {
    trap '' INT QUIT # Or under bash, Ctrl-C would end the solution before its children are found.
    ulimit -f $((ROOM / 512 + 1)) 2>/dev/null
    cd "$CASE/home" && exec "$1"
}

watch_timer() {
    read -r _ <"$SCRATCH/timer"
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
