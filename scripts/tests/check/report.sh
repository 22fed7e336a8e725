#!/bin/sh
# check.sh: what stands under a verdict: the cause, the input, stderr and CPU time.
# shellcheck disable=SC2016 # The puppet expands its own script.
. scripts/tests/support/workspace.sh

sample 1 'echo 1; echo 5 6; echo why >&2' '1\n5 7\n'
sample 2 'echo so far; printf broken >&2; exit 3' '1\n'
sample 3 'kill -s SEGV $$' '1\n'
sample 4 'exit 255' '1\n'
sample 5 'echo 1; echo unseen >&2' '1\n'
sample 6 'for n in 1 2 3 4 5 6 7 8 9
do echo $n >&2; done; exit 1' '1\n'
sample 7 '' '1\n'
: >samples/puppet/7.in
check
expect 1
cat >"$tmp/report" <<'EOF'
WA  samples/puppet/1.in
  first difference: line 2, position 2: expected "7", found "6"
  --- expected
  +++ actual
  @@ line 2, column 3
  -5 7
  +5 6
  input: echo 1; echo 5 6; echo why >&2
  stderr: why
RE  samples/puppet/2.in
  exit status 3
  input: echo so far; printf broken >&2; exit 3
  stdout: so far
  stderr: broken
RE  samples/puppet/3.in
  exit status 139 (SIGSEGV)
  input: kill -s SEGV $$
RE  samples/puppet/4.in
  exit status 255
  input: exit 255
AC  samples/puppet/5.in
RE  samples/puppet/6.in
  exit status 1
  input: for n in 1 2 3 4 5 6 7 8 9
  input: do echo $n >&2; done; exit 1
  stderr: 1
  stderr: 2
  stderr: 3
  (1 line of stderr cut)
  stderr: 5
  stderr: 6
  stderr: 7
  stderr: 8
  stderr: 9
WA  samples/puppet/7.in
  first difference: line 1, position 1: expected "1", found end of output
  --- expected
  +++ actual
  @@ line 1, column 1
  -1
  (the input is empty)
earliest failure: samples/puppet/1.in
1 passed, 6 failed
EOF
assert "the whole report" cmp -s "$tmp/report" "$tmp/log"

no_samples
sample late 'echo waiting >&2; echo begun; exec sleep 20' ''
check --timeout 2
expect 1 'TLE samples/puppet/late.in' '  input: echo waiting' '  stdout: begun' '  stderr: waiting'

no_samples
sample noisy 'awk "BEGIN { while (n++ < 1000) printf \"<%0999d>\\n\", n }" >&2
printf "a\\000\\033[2J\\377\\n%0100d\\n" 0 | tr 0 "\\001" >&2; exit 1' ''
awk 'BEGIN { while (n++ < 98) printf "#\t%0999d\n", n }' >>samples/puppet/noisy.in
check
expect 1 '  input: #\t000' '000...' '(88 lines of input cut)' '(994 lines of stderr cut)' \
    '0...0' '01000>' '  stderr: a\0\x1b[2J\xff' '\x01...\x01'
assert "the report is bounded" awk 'length > 170 || NR > 30 { exit 1 }' "$tmp/log"

no_samples
sample noisy 'awk "BEGIN { while (n++ < 1000) print n }"; exit 1' ''
check
expect 1 '  stdout: 3' '(992 lines of stdout cut)' '  stdout: 1000'

# The input is cut before awk, since mawk reads a line in quadratic time. This awk notes its input.
no_samples
sample wide 'cat "$SCENE/wide"; cat "$SCENE/wide" >&2; exit 1' ''
printf '#start%03000000dend' 0 | tee "$tmp/wide" >>samples/puppet/wide.in
stand_in awk 'PATH=$FULL_PATH
    case $* in
    *input.awk*) tee -a "$SCENE/shown" | awk "$@" && echo >>"$SCENE/shown" ;;
    *) exec awk "$@" ;;
    esac'
check
expect 1 '  input: #start000' '  stdout: #start000' '  stderr: #start000' '000end'
assert "awk got no input line over 1 MB" awk 'length > 1000000 { exit 1 }' "$tmp/shown"
put_back awk
assert "a long line is shown as one" [ "$(grep -cE '(stdout|stderr): #start0+\.\.\.0+end$' "$tmp/log")" -eq 2 ]

# Long lines stay apart, and the last needs no newline.
no_samples
sample wide 'printf "a%0999db\nc%0999dd\ne%0999df" 0 0 0; exit 1' ''
check
expect 1
assert "each line keeps both its ends" [ "$(grep stdout: "$tmp/log" | tr -d '0\n')" = \
    '  stdout: a...b  stdout: c...d  stdout: e...f' ]

# The kernel ends the loop after one second of CPU time, however loaded the machine is.
no_samples
sample 1-busy '(ulimit -t 1; while :; do :; done); echo 1' '1\n'
sample 2-idle 'sleep 1; echo 1' '1\n'
check --timeout 600
expect 0
assert "only the busy case has a time" [ "$(sed 's/[01]\.[0-9][0-9] s/T s/' "$tmp/log")" = \
    'AC  samples/puppet/1-busy.in
  slow: T s of CPU time; the judges allow 1 or 2 s
AC  samples/puppet/2-idle.in
2 passed, 0 failed' ]

# Real crashes, each between many debug lines.
crate crash '
    struct Noisy;
    impl Drop for Noisy { fn drop(&mut self) { (0..50).for_each(|n| eprintln!("drop {n}")) } }
    fn deep(n: u64) { if n > 0 { deep(n + 1) }; println!("{n}") }
    let (_noisy, mut how) = (Noisy, String::new());
    std::io::stdin().read_line(&mut how).unwrap();
    (0..50).for_each(|n| eprintln!("debug {n}"));
    (0..500).for_each(|n| eprint!("{n} "));
    match how.trim() {
        "panic" => panic!("нет ответа"),
        "assert" => assert_eq!(how.len(), 99),
        "thread" => std::thread::spawn(|| panic!("in a thread")).join().unwrap(),
        "stack" => deep(1),
        _ => println!("{:?}", vec![1u8; usize::MAX / 4]),
    }'
mkdir samples/crash
for how in panic assert thread stack memory; do
    echo "$how" >"samples/crash/$how.in"
    : >"samples/crash/$how.out"
done
for backtrace in 0 1 full; do
    export RUST_BACKTRACE=$backtrace
    check crash
    expect 1 'нет ответа' 'main.rs:10:' 'right: ' 'main.rs:11:' 'in a thread' 'main.rs:12:' \
        'stack overflow' 'bytes failed' 'debug 0' 'debug 49' 'drop 49' '0 passed, 5 failed'
    assert "no frame of a backtrace is shown" not grep -qE 'stderr: +[0-9]+: ' "$tmp/log"
done
finish
