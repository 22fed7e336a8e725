# Decides the verdict of one case.

# judge INPUT: sets VERDICT to AC, WA, RE or TLE. If a stream passed the output limit, its name
# replaces STATUS.
# shellcheck disable=SC2034 # The report reads VERDICT.
judge() {
    # If one more block cannot be written, a full disk may have cut the output short.
    write '%4096s' '' >"$CASE/probe" || scratch_failed
    for stream in stdout stderr; do
        [ -s "$CASE/$stream" ] || continue
        size=$(wc -c <"$CASE/$stream") || die "could not measure the $stream for $1"
        [ $((size)) -le "$ROOM" ] || STATUS=$stream
    done
    if [ "$STATUS" = late ]; then
        VERDICT=TLE
    elif [ "$STATUS" != 0 ]; then
        VERDICT=RE
    elif output_matches "${1%.in}.out"; then
        VERDICT=AC
    else
        VERDICT=WA
    fi
}

# output_matches ANSWER: on a mismatch, EXPECTED and ACTUAL hold the two texts as compared.
output_matches() {
    cmp -s "$1" "$CASE/stdout" && return
    if [ $? -eq 1 ] && EXPECTED=$(normalise "$1") && ACTUAL=$(normalise "$CASE/stdout"); then
        [ "$EXPECTED" = "$ACTUAL" ]
    else
        die "could not compare the output for ${1%.out}.in"
    fi
}

# A file stands between the steps, since a pipeline would hide a failure of the first.
normalise() {
    without_nul "$1" >"$CASE/text" || return
    # Awk cannot tell a file that ends in CR from one that ends in CRLF, so put a space after it.
    write ' \n' >>"$CASE/text" || return
    awk -f "$PARTS/normalise.awk" "$CASE/text"
}

# Some awks stop at a NUL, so it becomes \037, which is_text keeps out of answers.
without_nul() {
    tr '\000' '\037' <"$1"
}
