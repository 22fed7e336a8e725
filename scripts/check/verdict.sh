# Decides the verdict of one case. A tool's silence must never count as agreement.

# Cmp says "the same" by saying nothing, so see that it can say otherwise.
try_cmp() {
    ! cmp -s "$PARTS/verdict.sh" /dev/null || die "cmp calls two different files the same"
}

# judge INPUT: sets VERDICT to AC, WA, RE or TLE. If a stream passed the output limit, its name
# replaces STATUS.
# shellcheck disable=SC2034 # The report reads VERDICT.
judge() {
    # If one more block cannot be written, a full disk may have cut the output short.
    write '%4096s' '' >"$CASE/probe" || scratch_failed
    for stream in stdout stderr; do
        [ -s "$CASE/$stream" ] || continue
        size=$(wc -c <"$CASE/$stream") || size=0
        [ $((size)) -gt 0 ] || die "could not measure the $stream for $1"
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

# normalise FILE: prints the text to compare. An end mark, a line of 99 spaces, follows the text, so
# awk's status 99 proves that awk read it whole. The last cat proves that it was written whole: awk
# may hide a failed write, and ksh93 captures in /dev/shm, which can be full for a moment.
# A pipeline gives only its last status, so files carry the text to awk, and awk's status back.
normalise() {
    # Awk cannot tell a file that ends in CR from one that ends in CRLF, so put a space after it.
    printf ' \n%99s' '' | cat "$1" - >"$CASE/marked" || return
    without_nul "$CASE/marked" >"$CASE/text" || return
    # The pipeline empties this file too, but there a failure to open it goes unseen: awk would not
    # run, and the 99 of an earlier call would pass an empty text as whole.
    true >"$CASE/status" || return
    {
        awk -f "$PARTS/normalise.awk" "$CASE/text" >&3
        write '%s\n' $?
    } 3>&1 >"$CASE/status" | cat || return
    read -r awk_status <"$CASE/status" && [ "$awk_status" = 99 ]
}

# Some awks stop at a NUL, so it becomes \037, which is_text keeps out of answers.
without_nul() {
    tr '\000' '\037' <"$1"
}
