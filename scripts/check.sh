#!/bin/sh
# Runs every binary of the workspace against its samples. POSIX sh and utilities, plus mktemp.
set -u
export LC_ALL=C # Text is bytes.
[ -z "${BASH_VERSION:-}" ] || POSIXLY_CORRECT=1 # So that `ulimit -f` counts 512-byte blocks.
flood_mib=16

usage() {
    cat <<EOF
usage: scripts/check.sh [--timeout SECONDS] [PROBLEM...]

Builds each PROBLEM (default: all), runs it on every samples/PROBLEM/NAME.in and
compares its output with NAME.out. A case is stopped after SECONDS (default: 5),
or when its output is $flood_mib MiB longer than the answer.

Exit status: 0 all passed, 1 a case failed, 2 could not check.
EOF
}

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

# Kills the given processes and, where there is a ps to find them, their descendants.
kill_tree() {
    # shellcheck disable=SC2046 # One process id a word.
    kill -s KILL "$@" $(ps -A -o pid= -o ppid= | awk -v roots="$*" '{ children[$2] = children[$2] " " $1 }
        function walk(list,  id, i) { split(list, id); for (i in id) { print id[i]; walk(children[id[i]]) } }
        END { walk(roots) }')
} 2>/dev/null

clean_up() {
    trap '' HUP INT QUIT PIPE TERM
    jobs -p >"$scratch/jobs"
    # Descendants that outlived their solution still hold the file `inherited` open.
    # shellcheck disable=SC2046,SC2086 # One process id a word.
    kill_tree $watcher $(cat "$scratch/jobs") $(fuser "$scratch/inherited")
    wait
    rm -rf "$scratch"
} 2>/dev/null

listed() { for item in $2; do [ "$item" != "$1" ] || return 0; done; false; }
# Sets `size`. Not with $(...), since bash 5.2 loses a signal that it handles while parsing one.
measure() { { wc -c <"$1" >"$scratch/size" && read -r size <"$scratch/size"; } || die "could not measure $1"; }
is_text() { ! od -An -N2 -tx1 "$1" | grep -qE 'ff +fe|fe +ff' && ! tr -cd '\000\037' <"$1" | od -An -N1 | grep -q 0; }

# Notes and the droppings of editors and file managers, which cannot be meant as cases.
ignorable() {
    [ -e "$1" ] || [ -L "$1" ] || return 0 # A pattern that matched nothing.
    [ ! -d "$1" ] && case ${1##*/} in
    *.in | *.out) false ;;
    *.md | *~ | .*.sw? | .git* | .DS_Store | Thumbs.db | desktop.ini) ;;
    *) false ;;
    esac
}

validate_samples() {
    [ -d "samples/$1" ] || die "the sample folder samples/$1 is missing"
    empty=true
    for file in "samples/$1"/* "samples/$1"/.[!.]* "samples/$1"/..?*; do
        ignorable "$file" && continue
        case $file in
        *.in) [ -e "${file%.in}.out" ] || die "$file has no answer ${file%.in}.out" ;;
        *.out) [ -e "${file%.out}.in" ] || die "$file has no input ${file%.out}.in" ;;
        *) die "$file would be skipped: a case is samples/$1/NAME.in with NAME.out" ;;
        esac
        { [ -f "$file" ] && [ -r "$file" ]; } || die "$file is not a readable file"
        case $file in *.out) is_text "$file" || die "$file is UTF-16 or binary: save it as UTF-8" ;; esac
        empty=false
    done
    ! "$empty" || die "the sample folder samples/$1 has no cases"
}

# Prints the path that cargo reported for a binary, with the JSON escapes undone.
executable() {
    printf '%b' "$(sed -n '/"kind":\["bin"\][^}]*"name":"'"$1"'"/!d
        s/.*"executable":"//; s/\\"/\\0042/g; s/".*//p' "$scratch/build")"
}

# Runs binary $1 on input $2 with room for $3 bytes of output. Sets `status`, and leaves
# the file `late` if time ran out.
run_solution() {
    rm -f "$scratch/stdout" "$scratch/stderr" "$scratch/late"
    (ulimit -f $(($3 / 512 + 1)) 2>/dev/null; cd "$scratch" && exec "$1") \
        <"$2" >"$scratch/stdout" 2>"$scratch/stderr" 9>"$scratch/inherited" &
    solution=$!
    # The watcher reads until the timer exits. Both are our own children, so both can be killed.
    sleep "$timeout" >"$scratch/timer" &
    timer=$!
    { read -r _ <"$scratch/timer"; : >"$scratch/late"; kill_tree "$solution"; } >/dev/null &
    watcher=$!
    wait "$solution"
    status=$?
    kill -s KILL "$watcher" "$timer" # In this order, or the watcher would see the timer exit.
    wait "$watcher" "$timer" # By name, or bash may announce their death later.
    watcher=
} 2>/dev/null

# Copies $1 to $2 without what editors add. Some awks stop at a NUL, so it becomes \037, which
# is_text keeps out of answers. The added " \n" ends the last line and keeps a lone CR visible.
normalise() {
    { tr '\000' '\037' <"$1" && echo ' '; } >"$scratch/raw" && awk '
        NR == 1 { sub(/^\357\273\277/, "") }
        { sub(/\r$/, "") }
        !match($0, /^.*[^ ]/) { blank++; next }
        { for (; blank; blank--) print ""; print substr($0, 1, RLENGTH) }' "$scratch/raw" >"$2"
}

# For awk: show(s) escapes invisible bytes; clip(s, at, width) shows a part of s.
awk_display='
    BEGIN { for (i = 1; i < 256; i++) shown[sprintf("%c", i)] = sprintf(i < 32 || i > 126 ? "\\x%02x" : "%c", i)
            shown["\t"] = "\\t"; shown["\r"] = "\\r"; shown["\037"] = "\\0" }
    function show(s,  t, i) { for (i = 1; i <= length(s); i++) t = t shown[substr(s, i, 1)]; return t }
    function clip(s, at, width,  t) {
        t = show(substr(s, at, width))
        return (at > 1 ? "..." : "") substr(t, 1, width) (length(t) > width || length(s) >= at + width ? "..." : "")
    }'

# shellcheck disable=SC2020 # Three bytes become line breaks.
words() { { echo && cat "$1"; } | tr -s ' \t\r' '\n\n\n'; }

# Compares line with line, which is how answers correspond and takes linear time.
show_difference() (
    cd "$scratch" || exit
    awk "$awk_display"'
        function column(a, b,  low, high, mid) { # The first byte that differs, by bisection.
            for (high = length(a) + 1; high - low > 1;) {
                mid = int((low + high) / 2)
                if (substr(a, 1, mid) == substr(b, 1, mid)) low = mid; else high = mid
            }
            return high
        }
        function word(present, rest) {
            if (!present) return "end of output"
            if (rest == "") return "end of line"
            match(rest, /^ *[^ ]*/)
            return "\"" clip(substr(rest, 1, RLENGTH), 1, 30) "\""
        }
        BEGIN {
            for (line = 1; ; line++) {
                want = got = ""
                wanted = (getline want <"expected") > 0; found = (getline got <"actual") > 0
                if (!wanted && !found) exit
                if (wanted == found && want "" == got "") continue
                if (++count > 5) { print "  (more lines differ)"; exit }
                at = column(want " ", got " ")
                if (count == 1) {
                    position = split(substr(want " ", 1, at - 1) "x", before, " ")
                    start = at - length(before[position]) + 1
                    printf "  first difference: line %d, position %d: expected %s, found %s\n", line,
                        position, word(wanted, substr(want, start)), word(found, substr(got, start))
                    print "  --- expected\n  +++ actual"
                }
                print "  @@ line " line
                if (wanted) print "  -" clip(want, at > 50 ? at - 30 : 1, 70)
                if (found) print "  +" clip(got, at > 50 ? at - 30 : 1, 70)
            }
        }'
    words expected >expected.words
    if words actual | cmp -s - expected.words; then echo "  only whitespace differs"; fi
)

# Prints the verdict of binary $1 on input $2, and succeeds if that is AC.
check_case() {
    answer=${2%.in}.out
    measure "$answer"
    room=$((size + flood_mib * 1048576))
    run_solution "$1" "$2" "$room"
    if { measure "$scratch/stdout" && [ "$size" -gt "$room" ]; } ||
        { measure "$scratch/stderr" && [ "$size" -gt "$room" ]; }; then
        printf 'RE  %s\n  output limit: stopped at %s MiB more than the answer\n' "$2" "$flood_mib"
    elif [ -e "$scratch/late" ]; then
        printf 'TLE %s\n  stopped after %s s\n' "$2" "$timeout"
    elif [ "$status" -ne 0 ]; then
        signal=$([ "$status" -le 128 ] || kill -l "$status" 2>/dev/null | grep '^[A-Z]')
        printf 'RE  %s\n  exit status %s%s\n' "$2" "$status" "${signal:+ (SIG$signal)}"
        awk "$awk_display"' NR > 5 { exit } { print "  stderr: " clip($0, 1, 160) }' "$scratch/stderr"
    else
        { normalise "$answer" "$scratch/expected" && normalise "$scratch/stdout" "$scratch/actual"; } ||
            die "could not compare the output for $2"
        cmp -s "$scratch/expected" "$scratch/actual" && printf 'AC  %s\n' "$2" && return
        printf 'WA  %s\n' "$2"
        show_difference
    fi
    return 1
}

set_timeout() {
    # POSIX does not promise that sleep takes a fraction, so try one.
    { awk 'BEGIN { t = ARGV[1]; exit !(t ~ /^[0-9]*\.?[0-9]+$/ && t + 0 > 0 && t + 0 <= 86400) }' "$1" &&
        case $1 in *.*) sleep 0.0 ;; esac; } || die "--timeout needs seconds above 0, at most 86400: found \"$1\""
    timeout=$1
}

timeout=5 problems='' watcher='' passed=0 failed=0
while [ $# -gt 0 ]; do
    case $1 in
    -h | --help) usage; exit ;;
    --timeout=*) set_timeout "${1#*=}" ;;
    --timeout) [ $# -gt 1 ] || die "--timeout needs a number of seconds"; set_timeout "$2"; shift ;;
    -*) die "unknown option $1; see --help" ;;
    '' | / | *[[:space:]]* | *[*?[]*) die "unknown problem \"$1\"" ;; # Would not survive in a list.
    *) listed "${1%/}" "$problems" || problems="$problems ${1%/}" ;;
    esac
    shift
done

scratch=$(mktemp -d "${TMPDIR:-/tmp}/check.XXXXXX") || die "could not make a scratch folder"
case $scratch in /*) ;; *) scratch=$PWD/$scratch ;; esac
trap clean_up EXIT
trap 'exit 2' HUP INT QUIT PIPE TERM
mkfifo "$scratch/timer" || die "could not write in $scratch"
CDPATH='' cd -- "$(dirname -- "$0")/.." || die "could not find the workspace"

cargo metadata --no-deps --format-version 1 >"$scratch/metadata" || die "cargo could not read the workspace"
binaries=$(tr '{' '\n' <"$scratch/metadata" | sed -n 's/.*"kind":\["bin"\].*"name":"\([^"]*\)".*/\1/p' | sort)
if [ -z "$problems" ]; then
    for folder in samples/* samples/.[!.]* samples/..?*; do
        ignorable "$folder" || listed "${folder#*/}" "$binaries" || die "$folder matches no binary crate of the workspace"
    done
    problems=$binaries
fi
[ -n "$problems" ] || die "the workspace has no binary crate"
for problem in $problems; do
    listed "$problem" "$binaries" || die "unknown problem \"$problem\": the workspace has no such binary crate"
    validate_samples "$problem"
    set -- "$@" --bin "$problem"
done

# In the background, because a shell acts on a signal during `wait` but not during a command.
cargo build --quiet --release --workspace --message-format json-render-diagnostics "$@" >"$scratch/build" &
wait $! || die "the build failed"

for problem in $problems; do
    binary=$(executable "$problem")
    [ -x "$binary" ] || die "cargo reported no single executable for $problem"
    for input in "samples/$problem"/*.in "samples/$problem"/.*.in "samples/$problem"/.in; do
        [ -e "$input" ] || continue
        if check_case "$binary" "$input"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
    done
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] || exit 1
