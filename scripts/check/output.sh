# Checked writes. They go through cat, which names the cause of a failure: some awks ignore one,
# and dash calls each an "I/O error".

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

scratch_failed() {
    die "could not write in ${SCRATCH%/*}; set TMPDIR to use another folder"
}

# create NAME...: makes empty scratch files.
create() {
    for created; do
        true >"$SCRATCH/$created" || scratch_failed
    done
}

# save NAME COMMAND...: keeps the command's output in a scratch file, and fails if the command does.
save() {
    { (shift && "$@") && create "$1.done"; } | cat >"$SCRATCH/$1" || scratch_failed
    rm "$SCRATCH/$1.done" 2>/dev/null
}

# Copies standard input to the report. A reader that has left, such as `head`, needs no message.
emit() {
    if [ -p /dev/stdout ] || [ -S /dev/stdout ]; then
        cat 2>/dev/null || exit 2
    else
        cat || die "could not write the report"
    fi
}

# show COMMAND...: adds the command's output to the report.
show() {
    save report "$@" || die "could not write the report"
    emit <"$SCRATCH/report"
}
