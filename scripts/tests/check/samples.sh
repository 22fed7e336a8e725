#!/bin/sh
# check.sh: every file in samples/ is run, refused, or plainly not a case.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh

check
expect 2 'samples/puppet has no cases'
rm -r samples
check
expect 2 'samples/puppet is missing'

# refused MESSAGE COMMAND...: the command spoils a good sample folder.
refused() {
    no_samples
    sample ok 'echo 1' '1\n'
    message=$1
    shift
    "$@"
    check
    expect 2 "$message"
}
refused 'samples/puppet/ok.in has no answer' rm samples/puppet/ok.out
refused 'samples/puppet/ok.out has no input' rm samples/puppet/ok.in
refused 'samples/puppet/.hidden.in has no answer' touch samples/puppet/.hidden.in
for name in 2.IN 2.in.txt 2.ans input2 '2.in ' .2.Out case:9.txt Zone.Identifier.txt; do
    refused "samples/puppet/$name would be skipped" touch "samples/puppet/$name"
done
refused 'samples/puppet/more would be skipped' mkdir samples/puppet/more
refused 'samples/puppet/.directory would be skipped' mkdir samples/puppet/.directory
refused 'samples/puppet/2.in is not a readable file' mkdir samples/puppet/2.in samples/puppet/2.out
refused 'samples/puppet/2.in has no answer' ln -s nowhere samples/puppet/2.in
refused 'samples/2.in matches no binary crate' touch samples/2.in samples/2.out
refused 'samples/.old matches no binary crate' mkdir samples/.old
for utf16 in '\0377\03761\0000' '\0376\0377\00001' '1\0000\n\0000' '\0377\0376' '\0376\0377\0004\0057'; do
    refused 'samples/puppet/2.out is UTF-16' sample 2 'echo 1' "$utf16"
done
refused 'samples/puppet/2.out is UTF-16 or binary' sample 2 'printf "1\0002"' '1\00372'

# Text that is near to those: in Windows-1251, "яяю" is FF FF FE.
no_samples
for text in EF FE 5% '\n' '\0377\0377\0376' '\n\0377\0376'; do sample "$text" "printf %b '$text'" "$text"; done
check
expect 0 '6 passed, 0 failed'

no_samples
for name in 'two words' 'пример' -n '*' 'a\tb' 'x.in' .hidden ..dots '' ._mine '.#mine'; do sample "$name" 'echo 1' '1\n'; done
for folder in samples samples/puppet; do
    for name in README.md .DS_Store .gitkeep 1.in~ .1.in.swp '#1.in#' ._2.in ._2.out \
        .directory Thumbs.db desktop.ini Desktop.ini; do
        touch "$folder/$name"
    done
    for colon in : "$(printf '\357\200\272')"; do # Some versions of WSL write U+F03A.
        printf '[ZoneTransfer]\r\nZoneId=3\r\n' >"$folder/1.in${colon}Zone.Identifier"
    done
    mkdir "$folder/__MACOSX"
    for name in ._1.in ._1.out ._alone.in ._puppet __MACOSX/._1.in; do
        printf '\000\005\026\007' >"$folder/$name" # How an AppleDouble file starts.
    done
    ln -s user@host.123 "$folder/.#1.in"
done
check
expect 0 'AC  samples/puppet/пример.in' 'AC  samples/puppet/a\tb.in' '11 passed, 0 failed'
assert "one line a case, then the tally" [ "$(wc -l <"$tmp/log")" -eq 12 ]

# Enough cases to show a race, such as a shell's late notice about a killed timer.
no_samples
count=0
while [ $((count += 1)) -le 150 ]; do sample "$count" 'echo 1' '1\n'; done
check
expect 0
assert "nothing but verdicts and the tally" [ "$(grep -v '^AC  ' "$tmp/log")" = '150 passed, 0 failed' ]
finish
