# Functions that make any bytes safe to show: letters as text, what the eye would miss as escapes,
# and a bounded width.

BEGIN {
    for (code = 1; code < 256; code++) {
        shown[sprintf("%c", code)] = sprintf(code < 32 || code > 126 ? "\\x%02x" : "%c", code)
    }
    shown["\t"] = "\\t"
    shown["\r"] = "\\r"
    shown["\037"] = "\\0" # A NUL arrives as \037: see without_nul in verdict.sh.

    # A valid UTF-8 character of two, three or four bytes: all its bytes but the last, then that.
    MULTIBYTE = "([\302-\337]" \
        "|\340[\240-\277]|\355[\200-\237]|[\341-\354\356\357][\200-\277]" \
        "|(\360[\220-\277]|\364[\200-\217]|[\361-\363][\200-\277])[\200-\277]" \
        ")[\200-\277]"

    # Unicode's controls, separators and default-ignorable characters, and the blank of Braille.
    add_invisible("\302[\200-\240\255]")                   # U+0080-00A0, 00AD: controls, NBSP
    add_invisible("\315\217|\330\234|\341\232\200")        # U+034F, 061C, 1680
    add_invisible("\341\205[\237\240]|\341\236[\264\265]") # U+115F-1160, 17B4-17B5
    add_invisible("\341\240[\213-\217]")                   # U+180B-180F
    add_invisible("\342\200[\200-\217\250-\257]")          # U+2000-200F, 2028-202F: spaces, joiners
    add_invisible("\342\201[\237-\257]|\342\240\200")      # U+205F-206F, 2800
    add_invisible("\343\200\200|\343\205\244")             # U+3000, 3164
    add_invisible("\357\270[\200-\217]|\357\273\277")      # U+FE00-FE0F, FEFF: the BOM
    add_invisible("\357\276\240|\357\277[\260-\270]")      # U+FFA0, FFF0-FFF8
    add_invisible("\360\233\262[\240-\243]")               # U+1BCA0-1BCA3
    add_invisible("\360\235\205[\263-\272]|\363\240")      # U+1D173-1D17A, E0000-E0FFF
}

# INVISIBLE matches the characters that are escaped although they are valid.
function add_invisible(pattern) {
    INVISIBLE = INVISIBLE ? INVISIBLE "|" pattern : pattern
}

# Printable ASCII as it is, and every other byte as an escape.
function escape(text,    result, i) {
    for (i = 1; i <= length(text); i++) result = result shown[substr(text, i, 1)]
    return result
}

# Like escape, but leaves the visible characters of UTF-8 alone.
function readable(text,    result, char) {
    while (match(text, MULTIBYTE)) {
        char = substr(text, RSTART, RLENGTH)
        result = result escape(substr(text, 1, RSTART - 1)) (char ~ INVISIBLE ? escape(char) : char)
        text = substr(text, RSTART + RLENGTH)
    }
    return result escape(text)
}

# The character that starts at byte `at`. An invalid byte counts as one.
function character(text, at) {
    text = substr(text, at, 4)
    return substr(text, 1, match(text, MULTIBYTE) == 1 ? RLENGTH : 1)
}

# The first byte of the character that holds byte `at`.
function character_start(text, at,    start) {
    for (start = at - 1; start > 0 && start >= at - 3; start--) {
        if (start + length(character(text, start)) > at) return start
    }
    return at
}

# By halves, since one gsub over a long text takes quadratic time in some awks.
function count_characters(text,    middle) {
    if (length(text) <= 1000) {
        gsub(MULTIBYTE, "x", text)
        return length(text)
    }
    middle = character_start(text, int(length(text) / 2))
    return count_characters(substr(text, 1, middle - 1)) + count_characters(substr(text, middle))
}

# The characters that hold `size` bytes from byte `from` on, with "..." for each part left out.
function window(text, from, size,    last, end, part) {
    last = character_start(text, from + size - 1)
    end = last + length(character(text, last))
    from = character_start(text, from)
    part = readable(substr(text, from, end - from))
    return (from > 1 ? "..." : "") part (end <= length(text) ? "..." : "")
}

# At most `width` bytes of a message, cut in the middle: a panic's place may stand at either end.
function both_ends(text, width,    half, head, tail) {
    if (length(text) <= width && length(readable(text)) <= width) return readable(text)
    half = int((width - 3) / 2)
    head = substr(text, 1, half)
    tail = length(text) > half ? substr(text, length(text) - half + 1) : text
    while (length(readable(head)) > half) head = substr(head, 1, length(head) - 1)
    while (length(readable(tail)) > half) tail = substr(tail, 2)
    return readable(head) "..." readable(tail)
}

function print_cut(lines, name) {
    if (lines > 0) print "  (" lines (lines == 1 ? " line" : " lines") " of " name " cut)"
}
