# Sourced by the tests of check.sh: a scratch workspace under an awkward path, to be checked
# under $CHECK_SHELL (default: sh). Its solution `puppet` runs its input as a shell script.
. scripts/tests/support/assert.sh
unset CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR CARGO_BUILD_BUILD_DIR
workspace=$tmp/'мой "контест", {1} *'
mkdir -p "$workspace/scripts" "$tmp/scratch space" "$tmp/bin"
cp -R scripts/check.sh scripts/check "$workspace/scripts"
cd "$workspace" || exit 1

# crate NAME BODY: adds a member, or rewrites its main function.
crate() {
    mkdir -p "$1/src"
    printf '[package]\nname = "%s"\nversion = "0.1.0"\nedition = "2021"\n' "$1" >"$1/Cargo.toml"
    printf 'fn main() { %s }\n' "$2" >"$1/src/main.rs"
    {
        echo '[workspace]' && echo 'resolver = "2"' && echo 'members = ['
        for manifest in */Cargo.toml; do echo "\"${manifest%/*}\","; done
        echo ']'
    } >Cargo.toml
}

# sample NAME SCRIPT ANSWER: adds a case for puppet. ANSWER may hold printf's %b escapes.
sample() {
    printf '%s\n' "$2" >"samples/puppet/$1.in"
    printf '%b' "$3" >"samples/puppet/$1.out"
}

no_samples() { rm -rf samples && mkdir -p samples/puppet; }

# provide COMMAND...: puts those that this system has on the PATH of check.sh.
provide() {
    for tool; do
        found=$(IFS=: && for folder in $PATH; do [ ! -x "$folder/$tool" ] || echo "$folder/$tool"; done | head -n 1)
        [ -z "$found" ] || ln -sf "$found" "$tmp/bin/$tool"
    done
}

# stand_in TOOL SCRIPT: check.sh finds this script in place of the tool, which it may call as `real`.
stand_in() {
    mkdir -p "$tmp/real"
    mv "$tmp/bin/$1" "$tmp/real"
    cat >"$tmp/bin/$1" <<END
#!/bin/sh
real() { "\$SCENE/real/$1" "\$@"; }
$2
END
    chmod +x "$tmp/bin/$1"
}

put_back() { mv "$tmp/real/$1" "$tmp/bin"; }

# The only commands that check.sh finds are cargo and these POSIX utilities, with mktemp.
: "${CHECK_SHELL:=sh}"
provide awk cat cmp cp cut dirname grep head mkdir mkfifo mktemp mv ps rm sh sleep sort tr wc
provide echo false kill printf test '[' "${CHECK_SHELL%% *}"
if [ "$CHECK_SHELL" = 'busybox sh' ]; then # With busybox's own utilities, as on Alpine.
    for tool in "$tmp"/bin/*; do ln -sf "$(command -v busybox)" "$tool"; done
fi
cat >"$tmp/bin/cargo" <<'EOF'
#!/bin/sh
PATH=$FULL_PATH TMPDIR=$SCENE exec cargo "$@"
EOF
chmod +x "$tmp/bin/cargo"

# Every check builds afresh, so spare it rustup's proxies and the optimiser.
FULL_PATH=$(rustc --print sysroot)/bin:$PATH
export FULL_PATH SCENE="$tmp" CARGO_PROFILE_RELEASE_OPT_LEVEL=0

# check_in SCRIPT ARGUMENT...: runs a shell script in which "$@" is check.sh with its arguments.
check_in() {
    wrapper=$1
    shift
    # shellcheck disable=SC2086 # "busybox sh" is two words.
    run env PATH="$tmp/bin" TMPDIR="$tmp/scratch space" sh -c "$wrapper" sh \
        $CHECK_SHELL "${script:-$workspace/scripts/check.sh}" "$@"
    assert "no scratch file is left" [ -z "$(ls -A "$tmp/scratch space")" ]
}

# check ARGUMENT...: runs check.sh, with its process id in $SCENE/pid.
check() {
    # shellcheck disable=SC2016 # The inner shell expands.
    check_in 'echo $$ >"$SCENE/pid" && exec "$@"' "$@"
}

crate puppet 'let _ = std::os::unix::process::CommandExt::exec(&mut std::process::Command::new("sh"));'
no_samples
