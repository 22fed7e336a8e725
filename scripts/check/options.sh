# The command line.

# Sets TIMEOUT, enters the project, and selects the cases that the other arguments name.
read_command_line() {
    TIMEOUT=5
    previous=
    for argument; do
        shift
        [ "$previous" != --timeout ] || argument=--timeout=$argument
        previous=$argument
        case $argument in
        -h | --help)
            usage
            exit
            ;;
        --timeout) ;; # Its value is next.
        --timeout=*) set_timeout "${argument#*=}" ;;
        -*) die "unknown option $argument; see --help" ;;
        *) set -- "$@" "$argument" ;;
        esac
    done
    [ "$previous" != --timeout ] || die "--timeout needs a number of seconds"
    enter_root
    read_workspace
    select_cases "$@"
}

set_timeout() {
    TIMEOUT=$1
    awk 'BEGIN { t = ARGV[1]; exit !(t ~ /^[0-9]*\.?[0-9]+$/ && t + 0 > 0 && t + 0 <= 86400) }' \
        "$TIMEOUT" || die "--timeout needs seconds above 0, at most 86400: found \"$TIMEOUT\""
}
