# Which project to check.
# shellcheck disable=SC3013 # -ef, "is the same file", is in POSIX 2024 and every shell tested.

# Moves to the nearest folder that holds samples/, at or above the script or the link to it.
enter_root() {
    cd -P . && cd -- "$(dirname -- "$0")" || exit 2
    if [ -d "${CALLER%/*}/samples" ] || [ -f "${CALLER%/*}/Cargo.toml" ]; then
        [ ! . -ef "$CALLER" ] || cd "$CALLER" || exit 2 # Inside a linked scripts/, go up by the link.
    fi
    case $PWD/ in
    # Worktrees share their hooks, so a caller in a checkout means that checkout.
    */.git/*hooks/*) ! git -C "$CALLER" rev-parse 2>/dev/null || cd "$CALLER" || exit 2 ;;
    */scripts/) [ ! -d ../samples ] || cd .. ;; # The usual layout, whatever else scripts/ holds.
    esac
    until [ -d samples ] || at_workspace_root; do
        [ ! . -ef / ] || die "cargo could not read the workspace: none was found for $0"
        cd .. && cd -P . || exit 2
    done
    cd -P . || exit 2
}

# Any samples above it are another project's.
at_workspace_root() {
    [ -f Cargo.toml ] && read_workspace && [ . -ef "$WORKSPACE_ROOT" ]
}
