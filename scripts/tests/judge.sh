#!/bin/sh
# Treats each main.rs as a judge does: alone in a folder, under bare rustc ($RUSTC, if set).
. scripts/tests/support/assert.sh
export LC_ALL=C
rustc=${RUSTC:-rustc}
editions='2015 2018 2021'
[ "$("$rustc" -V | cut -d . -f 2)" -lt 85 ] || editions="$editions 2024"
echo "$("$rustc" -V), editions $editions"

compile() (cd "$folder" && "$rustc" -O --edition "$1" main.rs)

# An answer file may hold what editors add; a solution's output may not.
as_printed() { printf '%s\n' "$(awk -f scripts/check/normalise.awk "$1")"; }

for problem in $SHIPPED; do
    source=$problem/src/main.rs
    run grep -nE '[^ -~]|unsafe|thread|std::os|cfg|include(_[a-z]+)?!' "$source"
    assert "$source is ASCII, safe, single-threaded and portable" [ "$status" -eq 1 ]

    for edition in $editions; do
        folder=$tmp/$problem-$edition
        mkdir "$folder" && cp "$source" "$folder"
        run compile "$edition"
        assert "$source compiles silently on edition $edition" [ "$status$(cat "$tmp/log")" = 0 ]
        for input in "samples/$problem"/*.in; do
            run "$folder/main" <"$input"
            expect 0
            as_printed "${input%.in}.out" >"$tmp/answer"
            assert "$input gives its answer, byte for byte" cmp -s "$tmp/log" "$tmp/answer"
        done
    done
done
finish
