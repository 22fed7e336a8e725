# Shows where the answer, in a file, differs from the output, on standard input. Needs display.awk.
# Line is compared with line, which is how answers correspond and takes linear time.

BEGIN {
    MOST_LINES = 5
    ARGC = 1
    for (line = 1; ; line++) {
        want = got = ""
        has_want = (getline want <ARGV[1]) > 0
        has_got = (getline got) > 0
        if (!has_want && !has_got) exit
        if (has_want == has_got && want "" == got "") continue
        if (++differences > MOST_LINES) {
            print "  (more lines differ)"
            exit
        }
        at = first_difference(want " ", got " ")
        if (differences == 1) print_heading(at)
        print_pair(at > 50 ? at - 30 : 1)
    }
}

# The first byte that differs, by bisection.
function first_difference(a, b,    low, high, middle) {
    high = length(a) + 1
    while (high - low > 1) {
        middle = int((low + high) / 2)
        if (substr(a, 1, middle) == substr(b, 1, middle)) low = middle
        else high = middle
    }
    return high
}

# Names the word that holds byte `at`. The "x" stands for that byte, so that it counts as a word.
function print_heading(at,    before, position, start) {
    position = split(substr(want " ", 1, at - 1) "x", before, " ")
    start = at - length(before[position]) + 1
    printf "  first difference: line %d, position %d: ", line, position
    printf "expected %s, ", first_word(has_want, substr(want, start))
    printf "found %s\n", first_word(has_got, substr(got, start))
    print "  --- expected"
    print "  +++ actual"
}

function first_word(present, text) {
    if (!present) return "end of output"
    if (text == "") return "end of line"
    match(text, /^ *[^ ]*/)
    return "\"" clip(substr(text, 1, RLENGTH), 1, 30) "\""
}

function print_pair(from) {
    print "  @@ line " line
    if (has_want) print "  -" clip(want, from, 70)
    if (has_got) print "  +" clip(got, from, 70)
}
