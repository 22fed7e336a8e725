# Shows a solution's `stream`, stdout or stderr: its start, its end, and a panic with the lines
# around it. Blank lines and a backtrace's frames would only crowd those out. Needs display.awk.

BEGIN {
    to_show = 3     # Lines still to be shown as they come.
    LAST_LINES = 5  # Shown before a panic, and at the end.
    PANIC_LINES = 8
    MOST_PANICS = 2 # A thread's panic often brings one of the main thread.
}

!/[^ ]/ { next }

in_backtrace && /^ +([0-9]+: |at )/ {
    count++
    next
}

{
    in_backtrace = /^stack backtrace:/
    at = index($0, " panicked at ") ? index($0, "thread '") : 0
    if (at && ++panics <= MOST_PANICS) {
        if (at > 1) add(substr($0, 1, at - 1)) # Debug text that lacked its newline.
        print_held()
        to_show = PANIC_LINES
        add(substr($0, at))
    } else {
        add($0)
    }
}

END {
    print_held()
    print_cut(count - printed, stream)
}

# Shows a line now, or holds it in a ring of the latest lines.
function add(text) {
    count++
    if (to_show-- > 0) {
        print_line(count, text)
    } else {
        held++
        held_number[held % LAST_LINES] = count
        held_text[held % LAST_LINES] = text
    }
}

function print_held(    i) {
    for (i = held - LAST_LINES + 1; i <= held; i++) {
        if (i > 0) print_line(held_number[i % LAST_LINES], held_text[i % LAST_LINES])
    }
    held = 0
}

function print_line(number, text) {
    print_cut(number - printed - 1, stream)
    printed = number
    print "  " stream ": " both_ends(text, 160)
}
