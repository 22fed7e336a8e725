# Describes the case that was judged last.

# report INPUT
report() {
    printf '%-3s %s\n' "$VERDICT" "$1"
    if [ "$VERDICT" = AC ]; then
        awk -f "$PARTS/slow.awk" "$SCRATCH/times"
        return
    fi
    case $STATUS in
    0) show_difference || return ;;
    late) echo "  stopped after $TIMEOUT s" ;;
    flood) echo "  output limit: stopped at $FLOOD_MIB MiB more than the answer" ;;
    *) show_status "$STATUS" ;;
    esac
    without_nul "$1" | display input.awk || return
    without_nul "$SCRATCH/stderr" | display stderr.awk
}

show_status() {
    signal=
    [ "$1" -le 128 ] || signal=$(kill -l "$1" 2>/dev/null | grep '^[A-Z]')
    echo "  exit status $1${signal:+ (SIG$signal)}"
}

show_difference() {
    display difference.awk "$SCRATCH/expected" "$SCRATCH/actual" || return
    save expected_words words "$SCRATCH/expected" || return
    save actual_words words "$SCRATCH/actual" || return
    if cmp -s "$SCRATCH/expected_words" "$SCRATCH/actual_words"; then
        echo "  only whitespace differs"
    fi
}

words() {
    # shellcheck disable=SC2020 # Three bytes become line breaks.
    echo | cat - "$1" | tr -s ' \t\r' '\n\n\n'
}

# display PROGRAM [FILE...]
display() {
    program=$1
    shift
    awk -f "$PARTS/display.awk" -f "$PARTS/$program" "$@"
}
