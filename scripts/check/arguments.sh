# shellcheck shell=sh
# What the command line asks for.

# Sets TIMEOUT.
parse_options() {
    TIMEOUT=5
    while [ $# -gt 0 ]; do
        case $1 in
        -h | --help)
            usage
            exit
            ;;
        --timeout)
            [ $# -gt 1 ] || die "--timeout needs a number of seconds"
            shift
            set_timeout "$1"
            ;;
        --timeout=*) set_timeout "${1#*=}" ;;
        -*) die "unknown option $1; see --help" ;;
        esac
        shift
    done
}

set_timeout() {
    TIMEOUT=$1
    is_duration "$1" || die "--timeout needs seconds above 0, at most 86400: found \"$TIMEOUT\""
}

is_duration() {
    case $1 in
    '' | *[!0-9.]* | *.*.* | *.) return 1 ;;
    *.*) sleep 0.0 || return ;; # POSIX does not promise that sleep takes a fraction.
    esac
    awk -v seconds="$1" 'BEGIN { exit !(seconds + 0 > 0 && seconds + 0 <= 86400) }'
}

# Sets PROBLEMS, one a word, in the order given.
select_problems() {
    PROBLEMS=
    while [ $# -gt 0 ]; do
        case $1 in
        --timeout) shift ;;
        --timeout=*) ;;
        *) select_name "$1" ;;
        esac
        shift
    done
    [ -n "$PROBLEMS" ] || select_all
}

select_all() {
    validate_folders
    PROBLEMS=$BINARIES
}

select_name() {
    listed "${1%/}" "$BINARIES" || die "unknown problem \"$1\": the workspace has no such binary crate"
    listed "${1%/}" "$PROBLEMS" || PROBLEMS="$PROBLEMS ${1%/}"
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
