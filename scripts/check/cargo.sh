# shellcheck shell=sh
# Asks cargo what the workspace holds, and has it build the binaries.

# Sets METADATA, and BINARIES with one name a word.
read_workspace() {
    METADATA=$(cargo metadata --no-deps --format-version 1) || die "cargo could not read the workspace"
    BINARIES=$(workspace_field name | sort)
    [ -n "$BINARIES" ] || die "the workspace has no binary crate"
}

# build PROBLEMS: builds from nothing, in a new folder BUILD. Cargo judges an earlier build by
# modification times, so it may reuse a stale one, and another run may replace a shared binary.
build() {
    make_build_folder
    names=$1
    set -- --quiet --release --workspace --message-format json-render-diagnostics
    for name in $names; do
        set -- "$@" --bin "$name"
    done
    # In the background, because a shell acts on a signal during `wait` but not during a command.
    cargo build --target-dir "$BUILD" "$@" >"$BUILD/messages" &
    wait $! || die "the build failed"
    for name in $names; do
        built=$(executable "$name") || exit 2
        copy_to_usual_place "$built" || die "could not write in ${BUILD%/*}"
    done
}

# BUILD lies in cargo's target folder, since TMPDIR may be noexec.
make_build_folder() {
    target=$(workspace_field target_directory)
    mkdir -p "$target" || die "could not write in $target"
    BUILD=$(mktemp -d "$target/check.XXXXXX") || die "could not write in $target"
    # Intermediate files may be set to live elsewhere. Override only then: the setting refuses "{".
    if [ "$(workspace_field build_directory)" != "$target" ]; then
        export CARGO_BUILD_BUILD_DIR="$BUILD"
    fi
}

# Users expect target/release/NAME, as after `cargo build`. A rename is safe while the old one runs.
copy_to_usual_place() {
    usual=${BUILD%/*}/${1#*/"${BUILD##*/}"/}
    mkdir -p "${usual%/*}" && cp "$1" "$BUILD/copy" && mv -f "$BUILD/copy" "$usual"
}

# executable PROBLEM: prints the path of what was built.
executable() {
    path=$(cargo_field executable "$1" <"$BUILD/messages")
    [ -x "$path" ] || die "cargo reported no single executable for $1"
    printf '%s\n' "$path"
}

# workspace_field KEY [BINARY]
workspace_field() {
    printf '%s\n' "$METADATA" | cargo_field "$@"
}

# cargo_field KEY [BINARY]: picks from the JSON on standard input.
cargo_field() {
    printf '%b\n' "$(awk -v key="$1" -v binary="${2:-}" -f scripts/check/cargo.awk)"
}
