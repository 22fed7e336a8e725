# Decides the verdict of one case.

# judge BINARY INPUT: sets VERDICT to AC, WA, RE or TLE, and STATUS to how the solution ended:
# its exit status, `late` or `flood`.
# shellcheck disable=SC2034 # The caller reads VERDICT.
judge() {
    answer=${2%.in}.out
    measure "$answer"
    room=$((size + FLOOD_MIB * 1048576))
    run_solution "$1" "$2" "$room" "$TIMEOUT"
    for stream in stdout stderr; do
        measure "$SCRATCH/$stream"
        [ "$size" -le "$room" ] || STATUS=flood
        # If the file cannot grow now, a full disk may have cut the solution short.
        end_line | cat >>"$SCRATCH/$stream" || scratch_failed
    done
    if [ "$STATUS" = late ]; then
        VERDICT=TLE
    elif [ "$STATUS" != 0 ]; then
        VERDICT=RE
    elif output_matches "$answer"; then
        VERDICT=AC
    else
        VERDICT=WA
    fi
}

# Sets `size`. Not with $(...), since bash 5.2 loses a signal that it handles while parsing one.
measure() {
    wc -c <"$1" | cat >"$SCRATCH/size" || scratch_failed
    read -r size <"$SCRATCH/size" || die "could not measure $1"
}

# output_matches ANSWER: leaves the two texts, as compared, in the files `expected` and `actual`.
output_matches() {
    if normalise "$1" expected && normalise "$SCRATCH/stdout" actual; then
        cmp -s "$SCRATCH/expected" "$SCRATCH/actual"
        case $? in
        0) return 0 ;;
        1) return 1 ;;
        esac
    fi
    die "could not compare the output for ${1%.out}.in"
}

# normalise FILE NAME
normalise() {
    save raw as_lines "$1" && save "$2" awk -f "$PARTS/normalise.awk" "$SCRATCH/raw"
}

as_lines() {
    without_nul "$1" && end_line
}

# The space keeps a lone CR at the end of a file from passing as CRLF.
end_line() {
    echo ' '
}

# Some awks stop at a NUL, so it becomes \037, which is_text keeps out of answers.
without_nul() {
    tr '\000' '\037' <"$1"
}
