#!/bin/sh
# Prints the CPU time of elections as a ratio to a C++ baseline, on the largest legal inputs.
set -eu
export LC_ALL=C
rounds=25 runs=10
cxx=${CXX:-g++}

die() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

[ $# -eq 0 ] || die "usage: scripts/bench.sh"
command -v hyperfine >/dev/null ||
    die "hyperfine is missing: run 'apt-get install hyperfine', 'brew install hyperfine' or 'cargo install hyperfine'"
command -v "$cxx" >/dev/null ||
    die "the C++ compiler $cxx is missing: run 'apt-get install g++' or 'xcode-select --install', or set CXX"

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
scratch=$(mktemp -d "${TMPDIR:-/tmp}/bench.XXXXXX")
case $scratch in /*) ;; *) scratch=$PWD/$scratch ;; esac
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT PIPE TERM
cd "$scratch"

rustc -O -o elections "$root/elections/src/main.rs"
"$cxx" -O2 -o baseline "$root/scripts/bench/baseline.cpp"

# Version 2 exports CPU time only when asked, with an option that version 1 lacks.
case $(hyperfine --version) in
'hyperfine 1.'*) metrics= ;;
*) metrics=--metrics=time_cpu:s ;;
esac

# Prints one round's ratio, then both times in ms.
round() {
    hyperfine --shell sh --style none --warmup 1 --runs "$runs" --prepare 'rm -f output' \
        ${metrics:+"$metrics"} --export-csv times.csv \
        'exec ./elections <input >output' 'exec ./baseline <input >output' 2>log ||
        die "hyperfine failed: $(cat log)"
    awk -f "$root/scripts/bench/round.awk" times.csv ||
        die "hyperfine's CSV gives no CPU time; its columns are: $(head -n 1 times.csv)"
}

# shape TITLE AWK_OPTION...: short rounds alternate the programs, so noise strikes both alike.
shape() {
    title=$1
    shift
    awk "$@" -f "$root/scripts/bench/input.awk" >input
    ./elections <input >output
    ./baseline <input | cmp -s - output || die "the outputs differ on: $title"
    : >rounds
    while [ "$(wc -l <rounds)" -lt "$rounds" ]; do round >>rounds; done
    sort -n rounds | awk -v title="$title" -f "$root/scripts/bench/median.awk"
}

echo "$(rustc -V); $("$cxx" --version | head -n 1)"
echo "CPU time from file to file: the median of $rounds rounds of $runs runs"
printf '%-32s %5s  %11s %8s %8s\n' input ratio range 'Rust ms' 'C++ ms'
shape 'n = 200,000, values up to 10^9' -v cases=1 -v n=200000
shape '20,000 cases of n = 10' -v cases=20000 -v n=10
shape 'n = 200,000, mixed widths' -v cases=1 -v n=200000 -v mixed=1
shape '20,000 cases of n = 10, CRLF' -v cases=20000 -v n=10 -v end='\r\n'
shape '20,000 cases of n = 10, untidy' -v cases=20000 -v n=10 -v gap=' \t' -v end=' \n'
