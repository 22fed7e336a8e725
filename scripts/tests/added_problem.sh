#!/bin/sh
# Follows the README's "To add a problem" in a copy of the project.
. scripts/tests/support/assert.sh
mkdir "$tmp/project"
# shellcheck disable=SC2086 # One crate a word.
cp -R $SHIPPED samples scripts "$tmp/project"
cd "$tmp/project" || exit 1
members=$SHIPPED

# add NAME RUN INPUT ANSWER: RUN is the body of `run`.
add() {
    mkdir -p "$1/src" "samples/$1"
    sed "s/^name = .*/name = \"$1\"/" marathon_rank/Cargo.toml >"$1/Cargo.toml"
    {
        grep '^use ' marathon_rank/src/main.rs
        echo "fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> { $2 }"
        sed -n '\|^// ---- Input and errors|,$p' marathon_rank/src/main.rs
        echo '// A comment of my own, with the word thread.'
    } >"$1/src/main.rs"
    printf '%b' "$3" >"samples/$1/1.in"
    printf '%b' "$4" >"samples/$1/1.out"
    members="$members $1"
    # shellcheck disable=SC2086 # One crate a word.
    printf '[workspace]\nresolver = "2"\nmembers = [%s]\n' "$(printf '"%s", ' $members)" >Cargo.toml
}

add added_sum '
    let a = input.number("a", i64::MIN..=i64::MAX)?;
    let b = input.number("b", i64::MIN..=i64::MAX)?;
    writeln!(output, "{} ", i128::from(a) + i128::from(b))' \
    '-9223372036854775808 -2\n' '-9223372036854775810\n'
add added_length '
    for _ in 0..input.number("word count", 1..=MAX_COUNT)? {
        writeln!(output, "{}", u32::try_from(input.word("word")?.len()).unwrap())?;
    }
    Ok(())' \
    "2\nab\n$(printf 'x%099d' 0)\n" '2\n100\n'

run scripts/check.sh added_sum added_length
expect 0 '2 passed, 0 failed'
for suite in shared_text judge; do
    run "scripts/tests/$suite.sh"
    expect 0
done
finish
