#!/bin/sh
# Treats each main.rs as a judge does: alone in a folder, under bare rustc ($RUSTC, if set).
. scripts/tests/support/assert.sh
export LC_ALL=C
rustc=${RUSTC:-rustc}
editions='2015 2018 2021'
[ "$("$rustc" -V | cut -d . -f 2)" -lt 85 ] || editions="$editions 2024"
echo "$("$rustc" -V), editions $editions"

compile() (cd "$folder" && "$rustc" -O --edition "$1" main.rs)
shared_text() { sed -n '\|^// ---- Input and errors|,$p' "$1"; }

# An answer file may hold what editors add; a solution's output may not.
as_printed() {
    awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/ *\r?$/, "") }
        $0 == "" { blank = blank "\n"; next } { print blank $0; blank = "" }' "$1"
}

shared_text grades/src/main.rs >"$tmp/shared"
assert "the marker line stands above the reader" grep -q 'struct Reader' "$tmp/shared"

for source in */src/main.rs; do
    problem=${source%%/*}
    shared_text "$source" >"$tmp/copy"
    run diff "$tmp/shared" "$tmp/copy"
    assert "$source ends with the shared text" [ "$status" -eq 0 ]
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

# largest PROBLEM HEADER: ten million sevens in 256 MB (where the system can enforce that).
largest() (
    # shellcheck disable=SC3045
    ulimit -v 250000 2>/dev/null
    { echo "$2" && cat "$tmp/sevens"; } | "$tmp/$1-2021/main" >"$tmp/answer" || exit
    echo "$(($(wc -w <"$tmp/answer"))) numbers, ending $(tail -c 8 "$tmp/answer" | tr '\n' /)"
)
awk 'BEGIN { while (n++ < 1000000) print "7 7 7 7 7 7 7 7 7 7" }' >"$tmp/sevens"
run largest grades 10000000
expect 0 '10000000 numbers, ending 100 100/'
run largest marathon_rank 10000000
expect 0 '10000000 numbers, ending 1/1/1/1/'
run largest elections '1 10000000 0'
expect 0 '10000000 numbers, ending 9999999/'
finish
