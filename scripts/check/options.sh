# shellcheck shell=sh
# The command line's options.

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
