#!/bin/sh
# check.sh: what the report prints, or tab completion gives, can be passed back.
. scripts/tests/support/workspace.sh
for name in 1 11 '1*' 'two words'; do sample "$name" 'echo 1' '1\n'; done
crate other ''
mv other folder-of-other
printf '[workspace]\nresolver = "2"\nmembers = ["puppet", "folder-of-other"]\n' >Cargo.toml
mkdir samples/other
touch samples/other/1.in samples/other/1.out

for path in samples/puppet ./puppet/ puppet/src/ puppet/src/main.rs "$workspace/samples/puppet/"; do
    check "$path"
    expect 0 '4 passed, 0 failed'
done
check folder-of-other/src/main.rs
expect 0 'AC  samples/other/1.in' '1 passed, 0 failed'
check samples/
expect 0 '5 passed, 0 failed'

for name in 1 '1*' 'two words'; do
    check "samples/puppet/$name.in"
    expect 0 "AC  samples/puppet/$name.in" '1 passed, 0 failed'
done
check samples/puppet/1. ./samples/puppet/11.out samples/puppet/11.in other
expect 0 'AC  samples/puppet/1.in' 'AC  samples/puppet/11.in' '3 passed, 0 failed'
check samples/puppet/1.in puppet
expect 0 '4 passed, 0 failed'

cd samples/puppet || exit 1
for path in 1.in samples/puppet/1.in; do
    check "$path"
    expect 0 'AC  samples/puppet/1.in' '1 passed, 0 failed'
done
check ../../puppet
expect 0 '4 passed, 0 failed'
cd "$workspace" || exit 1

# The line before the tally names the earliest failure, whatever passes or fails around it.
sample 'b wrong' 'exit 1' '1\n'
sample c 'echo 2' '1\n'
check
expect 1
assert "the end of the report" [ "$(tail -n 2 "$tmp/log")" = 'earliest failure: samples/puppet/b wrong.in
5 passed, 2 failed' ]
check "$(sed -n 's/^earliest failure: //p' "$tmp/log")"
expect 1 'RE  samples/puppet/b wrong.in' '0 passed, 1 failed'

touch samples/puppet/unfinished.in samples/puppet/notes.md "$tmp/1.in" "$tmp/1.out"
sample utf16 'echo 1' '1\0000'
check samples/puppet/1.in
expect 0 '1 passed, 0 failed'
check samples/puppet/unfinished.in
expect 2 'samples/puppet/unfinished.in has no answer'
check samples/puppet/utf16.in
expect 2 'samples/puppet/utf16.out is UTF-16'
check samples/puppet/1.in samples/puppet/9.in
expect 2 'there is no case samples/puppet/9.in'
check samples/puppet/notes.md
expect 2 'samples/puppet/notes.md is not a case'
check "$tmp/1.in"
expect 2 'unknown problem'

# Two problems share their samples through a link, and only `other` is right.
rm -r samples/puppet
ln -s other samples/puppet
echo 'fn main() { println!("wrong"); }' >puppet/src/main.rs
for path in samples/puppet samples/puppet/. samples/puppet/1.in; do
    check "$path"
    expect 1 'WA  samples/puppet/1.in' '0 passed, 1 failed'
done
check samples/other
expect 0 '1 passed, 0 failed'
cd samples/puppet || exit 1
check 1.in
expect 1 'WA  samples/puppet/1.in' '0 passed, 1 failed'
cd "$workspace" || exit 1
ln -s other samples/nobody
check samples/nobody
expect 2 'unknown problem'
ln -s samples/other shortcut
check shortcut/1.in
expect 1 '1 passed, 1 failed'

# A crate has a right main.rs, and two wrong binaries: one in src/bin, one outside the crate.
mkdir puppet/src/bin
cp puppet/src/main.rs puppet/src/bin/two.rs
cp puppet/src/main.rs far.rs
echo 'fn main() {}' >puppet/src/main.rs
printf '[[bin]]\nname = "far"\npath = "../far.rs"\n' >>puppet/Cargo.toml
ln -s other samples/two
ln -s other samples/far
for path in ./puppet puppet/; do
    check "$path"
    expect 1 'WA  samples/two/1.in' 'WA  samples/far/1.in' '1 passed, 2 failed'
done
check puppet/src
expect 1 'WA  samples/two/1.in' '1 passed, 1 failed'
check puppet puppet/src/main.rs other/
expect 0 '2 passed, 0 failed'
check .
expect 2 'unknown problem'

# A binary without samples is a helper: a crate's path passes it over, and nothing else does.
rm samples/two samples/nobody
check puppet/src
expect 0 '1 passed, 0 failed'
check puppet/
expect 1 'WA  samples/far/1.in' '1 passed, 1 failed'
for name in two puppet/src/bin/two.rs samples; do
    check other "$name"
    expect 2 'samples/two is missing'
done
ln -s nowhere samples/two
check puppet/
expect 2 'samples/two is missing'
rm samples/two samples/far samples/puppet
check other puppet/
expect 2 'the sample folder samples/' 'is missing'
finish
