# Which project to check. A script may be borrowed through a link, so the search starts where the
# link lies, not where it leads. `cd ..` goes back over a link; `cd -P .` forgets the links so far.
# shellcheck disable=SC3013 # -ef, "is the same file", is in POSIX 2024 and every shell tested.

# Moves up to the nearest folder that holds samples/, or else to the root of the workspace.
enter_root() {
    enter_script_folder || exit 2
    if in_git_hooks; then
        # Worktrees share their hooks, so only the caller knows which checkout is meant.
        if caller_in_repository; then cd "$CALLER" || exit 2; fi
    elif in_scripts_beside_samples; then
        cd .. # Even if scripts/ has a samples/ or Cargo.toml of its own.
    fi
    until [ -d samples ] || at_workspace_root; do
        [ ! . -ef / ] || die "cargo could not read the workspace: none was found for $0"
        cd .. && cd -P . || exit 2
    done
    cd -P . || exit 2
}

# $0 is relative to the real current folder. After `cd project/scripts; ./check.sh`, where scripts
# is a link, only the caller's path still leads back to the project.
enter_script_folder() {
    cd -P . && cd -- "$(dirname -- "$0")" || return
    if [ . -ef "$CALLER" ] && is_project "${CALLER%/*}"; then cd "$CALLER" || return; fi
}

is_project() {
    [ -d "$1/samples" ] || [ -f "$1/Cargo.toml" ]
}

# .git/hooks, or a submodule's .git/modules/NAME/hooks.
in_git_hooks() {
    case $PWD/ in
    */.git/*hooks/*) true ;;
    *) false ;;
    esac
}

caller_in_repository() {
    git -C "$CALLER" rev-parse 2>/dev/null
}

in_scripts_beside_samples() {
    [ "${PWD##*/}" = scripts ] && [ -d ../samples ]
}

# Any samples above it are another project's. Ends the run if cargo cannot read the Cargo.toml.
at_workspace_root() {
    [ -f Cargo.toml ] && read_workspace && [ . -ef "$WORKSPACE_ROOT" ]
}
