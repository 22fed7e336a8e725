# shellcheck shell=sh
# Asks cargo what the workspace holds, and has it build the binaries.

# Sets BINARIES, one a word.
read_workspace() {
    metadata=$(cargo metadata --no-deps --format-version 1) || die "cargo could not read the workspace"
    BINARIES=$(printf '%s\n' "$metadata" | cargo_field name | sort)
    [ -n "$BINARIES" ] || die "the workspace has no binary crate"
}

# build PROBLEMS
build() {
    names=$1
    set -- --quiet --release --workspace --message-format json-render-diagnostics
    for name in $names; do
        set -- "$@" --bin "$name"
    done
    # In the background, because a shell acts on a signal during `wait` but not during a command.
    cargo build "$@" >"$SCRATCH/build" &
    wait $! || die "the build failed"
}

# executable PROBLEM: prints the path of what was built.
executable() {
    path=$(cargo_field executable "$1" <"$SCRATCH/build")
    [ -x "$path" ] || die "cargo reported no single executable for $1"
    printf '%s\n' "$path"
}

# cargo_field KEY [BINARY]: picks from the JSON on standard input.
cargo_field() {
    printf '%b\n' "$(awk -v key="$1" -v binary="${2:-}" -f scripts/check/cargo.awk)"
}
