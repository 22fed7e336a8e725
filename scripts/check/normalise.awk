# Copies a text without what editors add: a UTF-8 byte order mark, the CR of CRLF, and spaces at
# the end of a line. Blank lines at the end of the file go when the shell captures the copy.

NR == 1 { sub(/^\357\273\277/, "") }

{
    sub(/\r$/, "")
    # Without the "x", gawk 5.4.0 finds no match in a line that starts with a space.
    # Without the variable, the One True Awk of 2023-11-24 gets the match wrong.
    line = "x" $0
    match(line, /^.*[^ ]/) # Not /[^ ] +$/, on which mawk needs 40 bytes of memory for each space.
    if (substr($0, RLENGTH) ~ /[^ ]/) exit 2 # A faulty match must not cut more than spaces.
    print substr($0, 1, RLENGTH - 1)
}

# Status 99 says that the last line was the end mark: see normalise in verdict.sh.
END { if (line == sprintf("x%99s", "")) exit 99 }
