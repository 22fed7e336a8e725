# Which problems and cases the command line names.
# shellcheck disable=SC3013 # -ef, "is the same file", is in POSIX 2024 and every shell tested.

NEWLINE='
'

# Sets PROBLEMS, one a word, and SELECTED, with a line for each samples/PROBLEM or single case.
select_cases() {
    PROBLEMS=
    SELECTED=$NEWLINE
    for argument; do
        select_argument "$argument"
    done
    [ -n "$PROBLEMS" ] || select_all
}

select_all() {
    validate_folders
    for name in $BINARIES; do
        add_selection "$name"
    done
}

# A path is taken from the user's folder, or else from the root, as the report prints it.
select_argument() {
    if [ -n "$1" ] && ! listed "$1" "$BINARIES"; then
        select_path "$(from_caller "$1")" && return
        select_path "./$1" && return
    fi
    if ! listed "${1%/}" "$BINARIES"; then
        known=$(printf '%s' "$BINARIES" | tr '\n' ' ')
        die "unknown problem \"$1\": name a case's .in file, or one of: $known (see members in Cargo.toml)"
    fi
    add_selection "${1%/}"
}

select_path() {
    names=$(problems_with_samples "$1"; problems_with_source "$1")
    owners=$(problems_with_samples "${1%/*}")
    if [ "$1" -ef samples ]; then
        select_all
    elif [ -n "$names" ]; then
        # Skip helpers, the binaries without samples. If that leaves nothing, select them all,
        # so that the missing samples are reported.
        sampled=$(for name in $names; do ignorable "samples/$name" || echo "$name"; done)
        for name in ${sampled:-$names}; do add_selection "$name"; done
    elif [ -n "$owners" ]; then
        for name in $owners; do select_case "$name" "${1##*/}"; done
    else
        return 1
    fi
}

# Problems may share samples through a link, so within samples/ a folder's own name decides.
problems_with_samples() {
    folder=$(cd "$1" 2>/dev/null && pwd)
    for name in $BINARIES; do
        [ "$1" -ef "samples/$name" ] || continue
        if [ "${folder##*/}" = "$name" ] || [ ! "${folder%/*}" -ef samples ]; then
            echo "$name"
        fi
    done
}

problems_with_source() {
    printf '%s\n' "$PLACES" | while read -r name place; do
        [ ! "$1" -ef "$place" ] || echo "$name"
    done
}

# select_case PROBLEM FILE: NAME.in, NAME.out, or the "NAME." at which tab completion stops.
select_case() {
    case $2 in
    *.in | *.out | *.) input=samples/$1/${2%.*}.in ;;
    *) die "samples/$1/$2 is not a case: name its .in file" ;;
    esac
    ! ignorable "$input" || die "there is no case $input"
    add_selection "$1" "$input"
}

# add_selection PROBLEM [INPUT]
add_selection() {
    listed "$1" "$PROBLEMS" || PROBLEMS="$PROBLEMS $1"
    SELECTED=$SELECTED${2:-samples/$1}$NEWLINE
}

# selected FILE: whether this run is to use that file of a sample folder.
selected() {
    case $SELECTED in
    *"$NEWLINE${1%/*}$NEWLINE"* | *"$NEWLINE${1%.*}.in$NEWLINE"*) ! ignorable "$1" ;;
    *) false ;;
    esac
}

# from_caller PATH: prints a path that the user gave, so that it holds from any folder.
from_caller() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$CALLER/$1" ;;
    esac
}

# listed WORD WORDS
listed() {
    for item in $2; do
        [ "$item" != "$1" ] || return 0
    done
    return 1
}
