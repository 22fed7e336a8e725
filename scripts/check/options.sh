# The command line.

# Sets TIMEOUT, enters the workspace, and selects the cases that the other arguments name.
read_command_line() {
    TIMEOUT=5
    option= # One that waits for its value.
    for argument; do
        shift
        case $option$argument in
        -h | --help)
            usage
            exit
            ;;
        --timeout) option=--timeout= ;;
        --timeout=*) set_timeout "$option$argument" ;;
        -*) die "unknown option $argument; see --help" ;;
        *) set -- "$@" "$argument" ;;
        esac
    done
    [ -z "$option" ] || die "--timeout needs a number of seconds"
    enter_workspace
    select_cases "$@"
}

# set_timeout --timeout=SECONDS
set_timeout() {
    option=
    TIMEOUT=${1#*=}
    is_duration "$TIMEOUT" || die "--timeout needs seconds above 0, at most 86400: found \"$TIMEOUT\""
}

is_duration() {
    case $1 in
    '' | *[!0-9.]* | *.*.* | *.) return 1 ;;
    *.*) sleep 0.0 || return ;; # POSIX does not promise that sleep takes a fraction.
    esac
    awk -v seconds="$1" 'BEGIN { exit !(seconds + 0 > 0 && seconds + 0 <= 86400) }'
}
