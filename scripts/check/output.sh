# Errors and checked writes.

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

scratch_failed() {
    die "could not write in ${SCRATCH%/*}; set TMPDIR to use another folder"
}

# write FORMAT [TEXT]: printf, with the cause of a failure.
write() {
    # shellcheck disable=SC2059 # Every caller's format is a constant.
    printf "$@" 2>/dev/null && return
    echo | cat # Fails too, and says why: dash calls every cause an "I/O error".
    return 1
}

# emit TEXT: adds to the report. A reader that has left, such as `head`, needs no message.
emit() {
    if [ -p /dev/stdout ] || [ -S /dev/stdout ]; then
        write '%s\n' "$1" 2>/dev/null || exit 2
    else
        write '%s\n' "$1" || die "could not write the report"
    fi
}
