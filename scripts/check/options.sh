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
    awk 'BEGIN { t = ARGV[1]; exit !(t ~ /^[0-9]*\.?[0-9]+$/ && t + 0 > 0 && t + 0 <= 86400) }' \
        "$TIMEOUT" || die "--timeout needs seconds above 0, at most 86400: found \"$TIMEOUT\""
}
