# Shows where the answer, in a file, differs from the output, on standard input. Needs display.awk.
# Line is compared with line, which is how answers correspond and takes linear time.

BEGIN {
    MOST_LINES = 5
    ARGC = 1
    for (line = 1; ; line++) {
        has_want = (getline want <ARGV[1]) > 0
        has_got = (getline got) > 0
        if (!has_want) want = ""
        if (!has_got) got = "" # Not before getline: when that fails, macOS's awk stores junk.
        if (!has_want && !has_got) exit
        if (has_want == has_got && want "" == got "") continue
        if (++differences > MOST_LINES) {
            print "  (more lines differ)"
            exit
        }
        at = first_difference(want " ", got " ")
        if (differences == 1) print_heading(at)
        print_pair(at)
    }
}

# The byte at which the first differing character starts, found by bisection.
function first_difference(a, b,    low, high, middle, start) {
    high = length(a) + 1
    while (high - low > 1) {
        middle = int((low + high) / 2)
        if (substr(a, 1, middle) == substr(b, 1, middle)) low = middle
        else high = middle
    }
    start = character_start(a, high)
    return start < high ? start : character_start(b, high)
}

# Names the word that holds byte `at`. The "x" stands for that byte, so that it counts as a word.
function print_heading(at,    prefix, words, position, offset) {
    prefix = substr(want " ", 1, at - 1) "x"
    gsub("[\v\f\r]", "x", prefix) # Only some awks would split at these.
    position = split(prefix, words, " ")
    offset = length(words[position])
    printf "  first difference: line %d, position %d: ", line, position
    print sides(word(want, at, offset), word(got, at, offset))
    print "  --- expected"
    print "  +++ actual"
}

# The word that differs, ready to show. The difference is at byte `at` of the text, which is byte
# `offset` of the word. A long word is shortened around it.
function word(text, at, offset) {
    text = substr(text, at - offset + 1)
    match(text, /^ *[^ ]*/)
    return window(substr(text, 1, RLENGTH), offset > 30 ? offset - 20 : 1, 30)
}

function print_pair(at,    from) {
    from = at > 50 ? at - 30 : 1
    print "  @@ line " line ", column " column(at) differing_bytes(at)
    if (has_want) print "  -" window(want, from, 70)
    if (has_got) print "  +" window(got, from, 70)
}

# Spaces that end a line do not count, so past the end of the shorter line they are passed over.
function column(at,    longer) {
    longer = length(want) > length(got) ? want : got
    if (at > length(want) || at > length(got)) at += match(substr(longer, at), /[^ ]/) - 1
    return count_characters(substr(longer, 1, at - 1)) + 1 # 1 for a blank line against no line.
}

# Spells out the two characters at byte `at`, if they could look alike: one is not ASCII, or one
# is a backslash and the other is shown as an escape.
function differing_bytes(at,    a, b) {
    a = character(want, at)
    b = character(got, at)
    if ((a b) !~ "[\200-\377]|\\\\[^ -~]|[^ -~]\\\\") return ""
    return ": " sides(escape(a), escape(b))
}

function sides(wanted, found) {
    return "expected " side(has_want, wanted) ", found " side(has_got, found)
}

function side(present, text) {
    if (!present) return "end of output"
    if (text == "") return "end of line"
    return "\"" text "\""
}
