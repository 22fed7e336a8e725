# Describes the case that was judged last.

# report INPUT
report() {
    lines=$(describe "$1") || die "could not write the report"
    emit "$lines"
}

describe() {
    printf '%-3s %s\n' "$VERDICT" "$1"
    if [ "$VERDICT" = AC ]; then
        awk -f "$PARTS/slow.awk" "$CASE/times"
        return
    fi
    case $STATUS in
    0) show_difference || return ;;
    late) echo "  stopped after $TIMEOUT s" ;;
    stdout | stderr) echo "  output limit: $STATUS is more than $FLOOD_MIB MiB longer than the answer" ;;
    *) show_status "$STATUS" ;;
    esac
    # An input has no size limit, and mawk reads a long line in quadratic time, so cut it first.
    without_nul "$1" | cut -b 1-200 | display input.awk || return
    [ "$VERDICT" = WA ] || show_stream stdout || return
    show_stream stderr
}

show_status() {
    signal=
    [ "$1" -le 128 ] || signal=$(kill -l "$1" 2>/dev/null | grep '^[A-Z]')
    echo "  exit status $1${signal:+ (SIG$signal)}"
}

show_stream() {
    without_nul "$CASE/$1" | display stream.awk stream="$1"
}

show_difference() {
    write '%s' "$EXPECTED" >"$CASE/expected" || scratch_failed
    printf '%s' "$ACTUAL" 2>/dev/null | display difference.awk "$CASE/expected" || return
    [ "$(words "$EXPECTED")" != "$(words "$ACTUAL")" ] || echo "  only whitespace differs"
}

words() {
    printf ' %s ' "$1" | tr -s ' \t\r\n' '    '
}

# display PROGRAM [ARGUMENT]
display() {
    awk -f "$PARTS/display.awk" -f "$PARTS/$1" ${2:+"$2"}
}
