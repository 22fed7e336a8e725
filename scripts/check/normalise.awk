# Copies a text without what editors add: a UTF-8 byte order mark, the CR of CRLF, and spaces at
# the end of a line. Blank lines at the end of the file go when the shell captures the copy.

NR == 1 { sub(/^\357\273\277/, "") }

{
    sub(/\r$/, "")
    print match($0, /^.*[^ ]/) ? substr($0, 1, RLENGTH) : ""
}
