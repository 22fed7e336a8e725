#!/bin/sh
# A case's input reaches every clone byte for byte, and any other text arrives with LF.
. scripts/tests/support/git.sh
. scripts/tests/support/assert.sh
printf '1\r\n2\r\n' >"$tmp/crlf"
printf '1\n2\n' >"$tmp/lf"

for autocrlf in true false; do
    project=$tmp/project-$autocrlf
    clone=$tmp/clone-$autocrlf
    mkdir -p "$project/samples/new"
    cp .gitattributes "$project"
    cp "$tmp/lf" "$project/samples/new/lf.in"
    for file in samples/new/crlf.in samples/new/crlf.out script.sh other.in; do
        cp "$tmp/crlf" "$project/$file"
    done
    git init -q "$project"
    git -C "$project" config core.autocrlf "$autocrlf"
    run git -C "$project" add -A
    run git -C "$project" commit -qm start
    run git clone -q -c core.autocrlf="$autocrlf" "$project" "$clone"
    expect 0

    assert "an input keeps its CRLF (autocrlf $autocrlf)" cmp -s "$tmp/crlf" "$clone/samples/new/crlf.in"
    for file in samples/new/lf.in samples/new/crlf.out script.sh other.in; do
        assert "$file has LF (autocrlf $autocrlf)" cmp -s "$tmp/lf" "$clone/$file"
    done
done
finish
