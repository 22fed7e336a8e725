# Copies a text without what editors add: a UTF-8 byte order mark, the CR of CRLF, spaces at the
# end of a line, and blank lines at the end of the file.

NR == 1 { sub(/^\357\273\277/, "") }

{ sub(/\r$/, "") }

!match($0, /^.*[^ ]/) {
    blanks++
    next
}

{
    for (; blanks; blanks--) print ""
    print substr($0, 1, RLENGTH)
}
