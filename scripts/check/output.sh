# shellcheck shell=sh
# Errors.

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}
