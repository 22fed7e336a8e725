# Functions that make any text safe to show: no invisible bytes, and a bounded width.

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
