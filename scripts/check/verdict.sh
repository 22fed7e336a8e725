# shellcheck shell=sh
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
    wc -c <"$1" >"$SCRATCH/size" || die "could not measure $1"
    read -r size <"$SCRATCH/size" || die "could not measure $1"
}

# output_matches ANSWER: leaves the two texts, as compared, in the files `expected` and `actual`.
output_matches() {
    normalise "$1" "$SCRATCH/expected" || die "could not compare the output for ${1%.out}.in"
    normalise "$SCRATCH/stdout" "$SCRATCH/actual" || die "could not compare the output for ${1%.out}.in"
    cmp -s "$SCRATCH/expected" "$SCRATCH/actual"
}

# normalise FROM TO
normalise() {
    as_lines "$1" >"$SCRATCH/raw" && awk -f scripts/check/normalise.awk "$SCRATCH/raw" >"$2"
}

# The added space and newline end the last line, and keep a lone CR there from passing as CRLF.
as_lines() {
    without_nul "$1" && echo ' '
}

# Some awks stop at a NUL, so it becomes \037, which is_text keeps out of answers.
without_nul() {
    tr '\000' '\037' <"$1"
}
