# shellcheck shell=sh
# Which problems and cases the command line names.
# shellcheck disable=SC3013 # -ef, "is the same file", is in POSIX 2024 and every shell tested.

NEWLINE='
'

# Sets PROBLEMS, one a word, and SELECTED, with a line for each samples/PROBLEM or single case.
select_cases() {
    PROBLEMS=
    SELECTED=$NEWLINE
    while [ $# -gt 0 ]; do
        case $1 in
        --timeout) shift ;;
        --timeout=*) ;;
        *) select_argument "$1" ;;
        esac
        shift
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
    if listed "${1%/}" "$BINARIES"; then
        add_selection "${1%/}"
    elif [ -z "$1" ] || ! { select_path "$(from_caller "$1")" || select_path "./$1"; }; then
        known=$(printf '%s' "$BINARIES" | tr '\n' ' ')
        die "unknown problem \"$1\": name a case's .in file, or one of: $known"
    fi
}

select_path() {
    if [ "$1" -ef samples ]; then
        select_all
        return
    fi
    for name in $BINARIES; do
        if stands_for_problem "$1" "$name"; then
            add_selection "$name"
            return
        elif [ "${1%/*}" -ef "samples/$name" ]; then
            select_case "$name" "${1##*/}"
            return
        fi
    done
    return 1
}

# stands_for_problem PATH PROBLEM: its sample folder, its source, or a folder that holds the source.
stands_for_problem() {
    main_rs=$(workspace_field src_path "$2")
    for place in "samples/$2" "$main_rs" "${main_rs%/main.rs}" "${main_rs%/src/main.rs}"; do
        [ ! "$1" -ef "$place" ] || return 0
    done
    return 1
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
