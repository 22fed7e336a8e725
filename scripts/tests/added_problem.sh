#!/bin/sh
# Follows the README's "Add a problem", the plain way and with our reader, in a copy of the project.
. scripts/tests/support/assert.sh
mkdir "$tmp/project"
# shellcheck disable=SC2086 # One crate a word.
cp -R $SHIPPED samples scripts README.md "$tmp/project"
cd "$tmp/project" || exit 1
members=

# list NAMES: adds them to `members`, by hand as an old cargo asks.
list() {
    members="$members $1"
    # shellcheck disable=SC2086 # One crate a word.
    printf '[workspace]\nresolver = "2"\nmembers = [%s]\n' "$(printf '"%s", ' $members)" >Cargo.toml
}
list "$SHIPPED"

# from_readme START NAME: prints the README's code that starts so, for the problem NAME.
from_readme() { tr '`' '\n' <README.md | grep "^$1" | sed "s/NAME/${2:-}/"; }

large_stack=$(from_readme std::thread)

# add_case NAME INPUT ANSWER
add_case() {
    mkdir "samples/$1"
    printf '%b' "$2" >"samples/$1/1.in"
    printf '%b' "$3" >"samples/$1/1.out"
}

# add_plain NAME SOURCE
add_plain() {
    run sh -c "$(from_readme 'cargo new ' "$1")"
    expect 0
    assert "cargo new makes no nested repository" [ ! -e "$1/.git" ]
    list "$1"
    printf '%s\n' "$2" >"$1/src/main.rs"
}

# add_copy NAME RUN: copies a whole crate, to keep its reader. RUN is the body of `run`.
add_copy() {
    mkdir -p "$1/src"
    sed "s/^name = .*/name = \"$1\"/" marathon_rank/Cargo.toml >"$1/Cargo.toml"
    {
        grep '^use ' marathon_rank/src/main.rs
        echo "fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> { $2 }"
        sed -n '\|^// ---- Input and errors|,$p' marathon_rank/src/main.rs
        echo '// A comment of my own, with the word thread.'
    } >"$1/src/main.rs"
    list "$1"
}

add_plain added_line 'fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", line.len());
}'
add_case added_line 'a b  c\nleft unread\n' '6\n'

# At 16 bytes or more a call, this needs 16 MB of stack. It prints as it returns.
add_plain added_deep 'fn descend(n: u32) { if n > 0 { descend(n - 1) }; if n % 500_000 == 0 { println!("{n}") } }
fn solve() { descend(1_000_000) }
fn main() { '"$large_stack"' }'
add_case added_deep '' '0\n500000\n1000000\n'

result="Result<(), $(from_readme 'Box<dyn Error +')>"
add_plain added_result 'use std::error::Error;
fn solve() -> '"$result"' { println!("{}", "7".parse::<u8>()?); Ok(()) }
fn main() -> '"$result { $large_stack }"
add_case added_result '' '7\n'

add_plain added_split 'mod util; fn main() { println!("{}", util::ANSWER) }'
echo 'pub const ANSWER: u8 = 7;' >added_split/src/util.rs
add_case added_split '' '7\n'

add_copy added_sum '
    let a = input.number("a", i64::MIN..=i64::MAX)?;
    let b = input.number("b", i64::MIN..=i64::MAX)?;
    writeln!(output, "{} ", i128::from(a) + i128::from(b))'
add_case added_sum '-9223372036854775808 -2\n' '-9223372036854775810\n'

add_copy added_length '
    for _ in 0..input.number("word count", 1..=MAX_COUNT)? {
        writeln!(output, "{}", u32::try_from(input.word("word")?.len()).unwrap())?;
    }
    Ok(())'
add_case added_length "2\nab\n$(printf 'x%099d' 0)\n" '2\n100\n'

# Our reader's main, on the large stack.
add_copy added_stack 'writeln!(output, "{}", input.number("x", -9..=9i64)?)'
sed 's/^fn main/fn solve/' added_stack/src/main.rs >"$tmp/renamed"
echo "fn main() -> ExitCode { $large_stack }" | cat "$tmp/renamed" - >added_stack/src/main.rs
add_case added_stack '-7\n' '-7\n'

# A generator is refused as a binary, and works where the refusal says to put it.
mkdir added_line/src/bin
echo 'fn main() { println!("generated"); }' >added_line/src/bin/gen.rs
run scripts/check.sh gen
expect 2 'the sample folder samples/gen is missing' "crate's examples/"
mv added_line/src/bin added_line/examples
run sh -c "$(from_readme 'cargo run -p NAME' added_line)"
expect 0 generated

run scripts/check.sh added_line added_deep added_result added_split added_sum added_length added_stack
expect 0 '7 passed, 0 failed'
run scripts/check.sh gen
expect 2 'unknown problem'

# The large stack keeps the reader's exit status.
run rustc --edition 2021 -o "$tmp/stack" added_stack/src/main.rs
expect 0
echo 10 >"$tmp/too-large"
run "$tmp/stack" <"$tmp/too-large"
expect 1 'expected x (-9..=9), found "10"'

# A judge's 256 MB of address space has no room for that stack.
if [ "$(uname)" = Linux ]; then
    # shellcheck disable=SC2016 # The inner shell expands.
    run sh -c 'ulimit -v 262144 && exec "$0"' "$tmp/stack" <samples/added_stack/1.in
    expect 0 -7
else echo "skipped outside Linux: a cap on address space"; fi

# Only the problem in two files fails as it would on a judge.
run sh -c "$(from_readme 'rustc --edition' added_line)"
expect 0
run sh -c "$(from_readme 'rustc --edition' added_split)"
expect 1 'file not found for module'

# A compiler that is not rustup's refuses the check of an older Rust, and cannot pass in its place.
older="$(from_readme 'rustc +') $(from_readme 'rustc --edition' added_line | sed 's/^rustc //')"
run env PATH="$(rustc --print sysroot)/bin:$PATH" sh -c "$older"
expect 1 '+1.63'

for suite in shared_text judge; do
    run "scripts/tests/$suite.sh"
    expect 0
done
finish
