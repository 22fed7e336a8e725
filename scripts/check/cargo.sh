# Asks cargo what the workspace holds, and has it build the binaries.

# Sets the folders WORKSPACE_ROOT and TARGET, BINARIES with one name a word, and PLACES with a
# "NAME PATH" line for each path to a binary's source.
# shellcheck disable=SC2034 # Other parts read WORKSPACE_ROOT and PLACES.
read_workspace() {
    metadata=$(cargo metadata --no-deps --format-version 1) || die "cargo could not read the workspace"
    WORKSPACE_ROOT=$(printf '%s\n' "$metadata" | cargo_field workspace_root) || awk_failed
    TARGET=$(printf '%s\n' "$metadata" | cargo_field target_directory) || awk_failed
    BINARIES=$(printf '%s\n' "$metadata" | cargo_field name | sort)
    [ -n "$BINARIES" ] || die "the workspace has no binary crate"
    PLACES=$(printf '%s\n' "$metadata" | cargo_field places) || awk_failed
}

awk_failed() {
    die "awk could not read cargo's description of the workspace"
}

# Builds PROBLEMS from nothing, in a new folder BUILD. Cargo judges an earlier build by
# modification times, so it may reuse a stale one, and another run may replace a shared binary.
build() {
    make_build_folder || target_failed
    set -- --quiet --release --workspace --message-format json-render-diagnostics
    for name in $PROBLEMS; do
        set -- "$@" --bin "$name"
    done
    # In the background, because a shell acts on a signal during `wait` but not during a command.
    cargo build --target-dir "$BUILD" "$@" >"$BUILD/messages" &
    wait $! || die "the build failed"
    fresh=$(grep -c '"fresh":true' "$BUILD/messages")
    [ -n "$fresh" ] || die "grep could not read the messages of the build"
    [ "$fresh" = 0 ] || die "cargo reused an earlier build, which may be stale; unset its build-dir"
    for name in $PROBLEMS; do
        built=$(executable "$name") || exit 2
        copy_to_usual_place "$built" || target_failed
    done
}

# BUILD lies in TARGET, since TMPDIR may be noexec.
make_build_folder() {
    if [ ! -d "$TARGET" ]; then
        mkdir -p "$TARGET" || return
        # As cargo marks a target folder that it makes, for backups and `cargo clean`.
        write 'Signature: 8a477f597d28d172789f06886806bc55\n' >"$TARGET/CACHEDIR.TAG" || return
    fi
    BUILD=$(mktemp -d "$TARGET/check.XXXXXX") || return
    # Intermediate files go there too. The setting refuses braces, so leave out the root's path.
    case ${BUILD#"$PWD"/} in
    *[{}]*) ;;
    *) export CARGO_BUILD_BUILD_DIR="${BUILD#"$PWD"/}" ;;
    esac
}

# Users expect target/release/NAME, as after `cargo build`. A rename is safe while the old one runs.
copy_to_usual_place() {
    usual=$TARGET/${1#"$BUILD"/}
    mkdir -p "${usual%/*}" && cp "$1" "$BUILD/copy" && mv -f "$BUILD/copy" "$usual"
}

target_failed() {
    die "could not write in $TARGET; set CARGO_TARGET_DIR to use another folder"
}

# executable PROBLEM: prints the path of what was built.
executable() {
    path=$(cargo_field executable "$1" <"$BUILD/messages")
    [ -x "$path" ] || die "cargo reported no single executable for $1"
    printf '%s\n' "$path"
}

# cargo_field KEY [BINARY]: picks from the JSON on standard input. Fails if it finds nothing.
cargo_field() {
    field=$(awk -v key="$1" -v binary="${2:-}" -f "$PARTS/cargo.awk") || return
    [ -n "$field" ] && printf '%b\n' "$field"
}
