#!/bin/sh
# check.sh: among projects that lie in one another, it checks its own.
# shellcheck disable=SC2119 # `check` is meant to run without arguments.
. scripts/tests/support/workspace.sh
sample ok 'echo 1' '1\n'

# What a user keeps in scripts/, perhaps for generators, does not make it the project.
mkdir scripts/samples
echo '[workspace]' >scripts/Cargo.toml
check
expect 0 '1 passed, 0 failed'
rm -r scripts/samples scripts/Cargo.toml

# A project that has lost its samples does not pass on those of the project around it.
mkdir inner
cp -R Cargo.toml puppet scripts inner
script=inner/scripts/check.sh
check
expect 2 'samples/puppet is missing'
echo '[workspace' >inner/Cargo.toml
check
expect 2 'cargo could not read the workspace'
rm -r inner

# The project's own folder is named scripts, and the checker lies at its top.
mkdir -p outer/scripts
cp -R Cargo.toml puppet samples scripts/* outer/scripts
echo 2 >outer/scripts/samples/puppet/ok.out
script=outer/scripts/check.sh
check
expect 1 'expected "2", found "1"'
rm -r outer

# The project is a part of a larger workspace.
mkdir contest
mv puppet samples scripts contest
printf '[workspace]\nresolver = "2"\nmembers = ["contest/puppet"]\n' >Cargo.toml
script=contest/scripts/check.sh
check
expect 0 'AC  samples/puppet/ok.in' '1 passed, 0 failed'

# The nearest samples are wrong, and those of the larger workspace right.
cp -R contest/samples .
echo 2 >contest/samples/puppet/ok.out
cp -R contest/scripts contest/puppet
provide readlink
ln -s scripts/check.sh contest/link
for script in contest/scripts/check.sh contest/link contest/puppet/scripts/check.sh; do
    check
    expect 1 'expected "2", found "1"'
done

# The same from inside a linked scripts/, where only its samples mark the project.
mv contest/scripts lent
ln -s ../lent contest/scripts
cd contest/scripts || exit 1
script=./check.sh
check
expect 1 'expected "2", found "1"'
cd "$workspace" || exit 1

script=contest/puppet/scripts/check.sh
rm -r contest/samples
check
expect 0 '1 passed, 0 failed'
finish
