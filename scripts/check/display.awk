# Functions that make any text safe to show: no ASCII control characters, and a bounded width.

BEGIN {
    for (code = 1; code < 256; code++) {
        shown[sprintf("%c", code)] = sprintf(code < 32 || code > 126 ? "\\x%02x" : "%c", code)
    }
    shown["\t"] = "\\t"
    shown["\r"] = "\\r"
    shown["\037"] = "\\0"
}

function escape(text,    result, i) {
    for (i = 1; i <= length(text); i++) result = result shown[substr(text, i, 1)]
    return result
}

# At most `width` columns of the text from byte `at` on, with "..." for each part left out.
function clip(text, at, width,    part, more) {
    part = escape(substr(text, at, width))
    more = length(part) > width || length(text) >= at + width
    return (at > 1 ? "..." : "") substr(part, 1, width) (more ? "..." : "")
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

# Like escape, but leaves most UTF-8 alone, even if invisible: a message may be in any language.
function readable(text,    result) {
    while (match(text, "[\303-\337][\200-\277]|[\340-\357][\200-\277][\200-\277]")) {
        result = result escape(substr(text, 1, RSTART - 1)) substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
    }
    return result escape(text)
}

function print_cut(lines, name) {
    if (lines > 0) print "  (" lines (lines == 1 ? " line" : " lines") " of " name " cut)"
}
