#!/bin/sh
# check.sh: time and output limits, signals, and what is left behind.
# shellcheck disable=SC2016 # The puppet expands its own script.
. scripts/tests/support/workspace.sh

# Every sleep, the script's timer included, is recorded. A long one is cut to 20 s: a check.sh
# that waits for it then leaves a mark in $SCENE/overdue, and fails the test without hanging it.
cat >"$tmp/sleep.rs" <<'EOF'
use std::{env, fs, process, thread, time::Duration};
fn main() {
    let (scene, text) = (env::var("SCENE").unwrap(), env::args().nth(1).unwrap());
    fs::write(format!("{scene}/sleeps/{}", process::id()), format!("{text}\n")).unwrap();
    let seconds: f64 = text.parse().unwrap();
    thread::sleep(Duration::from_secs_f64(seconds.min(20.0)));
    if seconds > 20.0 {
        fs::write(format!("{scene}/overdue"), "").unwrap();
    }
}
EOF
rm "$tmp/bin/sleep"
rustc --edition 2021 -o "$tmp/bin/sleep" "$tmp/sleep.rs" || exit 1
mkdir "$tmp/sleeps"

# A killed orphan may stay listed as a zombie until the system collects it.
gone() {
    for _ in 1 2 3; do
        kill -0 "$1" 2>/dev/null || return 0
        if grep -qs '^State:.Z' "/proc/$1/status"; then return 0; fi
        sleep 1
    done
    return 1
}

nothing_left() {
    for record in "$tmp/sleeps"/*; do
        [ ! -e "$record" ] || assert "no process is left" gone "${record##*/}"
    done
    assert "no long sleep was waited for" [ ! -e "$tmp/overdue" ]
    rm -f "$tmp/sleeps"/* "$tmp/overdue"
    no_samples
}

sample quick 'echo 1; : >litter' '1\n'
check --timeout 600
expect 0 '1 passed, 0 failed'
assert "the solution's files go with the scratch folder" [ ! -e litter ]
nothing_left

sample 1 'echo 1; trap "" HUP INT TERM; exec sleep 600' '1\n'
sample 2 'sleep 1; echo 1' '1\n'
check
expect 1 'TLE samples/puppet/1.in' 'stopped after 5 s' 'AC  samples/puppet/2.in' '1 passed, 1 failed'
assert "the timer ran for 5 s" grep -qx 5 "$tmp/sleeps"/*
nothing_left

sample spin 'while :; do :; done' ''
check --timeout 0.2
expect 1 'TLE samples/puppet/spin.in' 'stopped after 0.2 s'
nothing_left

if [ -e "$tmp/bin/ps" ]; then
    sample family '(sleep 600 & wait) & wait' ''
    sample growing 'for n in $(awk "BEGIN { while (n++ < 400) print n }"); do
        sleep 600 & sleep 0.002; done; wait' ''
    check --timeout 0.3
    expect 1 'TLE samples/puppet/family.in' 'TLE samples/puppet/growing.in'
    nothing_left

    mv "$tmp/bin/ps" "$tmp/ps"
    sample alone 'exec sleep 600' ''
    check --timeout 0.2
    expect 1 'TLE samples/puppet/alone.in'
    nothing_left
    mv "$tmp/ps" "$tmp/bin/ps"
else echo "skipped without ps: a solution's children"; fi

# A solution that runs itself again makes a chain deeper than mawk can recurse.
awk 'BEGIN { while (n++ < 1000) print n, n - 1 }' >"$tmp/chain"
run awk -f scripts/check/descendants.awk 1 2 <"$tmp/chain"
assert "the chain is listed from its end" awk '$0 != 1001 - NR { exit 1 } END { exit NR != 999 }' "$tmp/log"

# The time limit holds even if the script is killed outright. `cat` waits for the solution's end.
sample orphan 'kill -s KILL "$(cat "$SCENE/pid")"; exec sleep 600' ''
check_in 'TMPDIR=$SCENE sh -c "echo \$\$ >\"\$SCENE/pid\" && exec \"\$@\"" sh "$@" 9>&1 | cat' --timeout 1
assert "the script was killed" not said passed
nothing_left
rm -r target

# A stranger, such as a backup tool, opens every scratch file while the solution runs.
mkfifo "$tmp/opened"
sample visited 'echo >"$SCENE/opened"; cat "$SCENE/opened"' '\n'
(
    read -r _ <"$tmp/opened"
    descriptor=2
    for file in "$tmp/scratch space"/*/* "$tmp/scratch space"/*/*/*; do
        [ ! -f "$file" ] || [ "$descriptor" -ge 9 ] || eval "exec $((descriptor += 1))<\"\$file\""
    done
    echo >"$tmp/opened"
    until [ -e "$tmp/checked" ]; do sleep 0.1; done
) &
check --timeout 600
expect 0 '1 passed, 0 failed'
: >"$tmp/checked"
assert "the stranger lives" wait $!
nothing_left

flood='awk "BEGIN { while (n++ < 100000) printf \"%0999d\\n\", n }"' # 100 MB, then the mark.
sample stdout "$flood"' && : >"$SCENE/overdue"' ''
sample stderr "$flood"' >&2 && : >"$SCENE/overdue"' ''
check --timeout 600
expect 1 'RE  samples/puppet/stdout.in' 'RE  samples/puppet/stderr.in' '0 passed, 2 failed'
assert "each flood is named" [ "$(grep '^  output limit' "$tmp/log")" = \
    '  output limit: stderr is more than 16 MiB longer than the answer
  output limit: stdout is more than 16 MiB longer than the answer' ]
nothing_left

sample large 'cat "$SCENE/large"' ''
awk 'BEGIN { while (n++ < 17000) printf "%0999d\n", n }' | tee "$tmp/large" >samples/puppet/large.out
check --timeout 600
expect 0 '1 passed, 0 failed'
nothing_left

# A shell cannot catch a signal that was ignored when it started.
ignores() (sh -c "trap 'exit 1' $1; kill -s $1 \$\$; exit 0")

for signal in INT TERM HUP QUIT PIPE; do
    if ignores "$signal"; then
        echo "skipped, since this shell ignores it: SIG$signal"
        continue
    fi
    sample 1 "kill -s $signal"' "$(cat "$SCENE/pid")"; exec sleep 600' ''
    sample 2 'echo 1' '1\n'
    check --timeout 600
    expect 2
    assert "SIG$signal stops the run" not said passed
    nothing_left

    # A terminal sends these two to the solution as well. Its child in the background ignores them.
    [ "$signal" = INT ] || [ "$signal" = QUIT ] || continue
    [ -e "$tmp/bin/ps" ] || continue
    sample parent '"$SCENE/bin/sleep" 600 & until [ -e "$SCENE/sleeps/$!" ]; do :; done
        kill -s '"$signal"' $$ "$(cat "$SCENE/pid")" & wait' ''
    check --timeout 600
    expect 2
    nothing_left
done

# Ctrl-C comes while a case is judged. The CPU limit ends bash 3.2, should it start to spin.
if ignores INT; then
    echo "skipped, since this shell ignores it: SIGINT while judging"
else
    sample ok 'echo 1' '1\n'
    stand_in cmp 'sleep 0.2; kill -s INT "$(cat "$SCENE/pid")"'
    check_in 'ulimit -t 10; echo $$ >"$SCENE/pid" && exec "$@"' --timeout 600
    expect 2
    assert "SIGINT stops the run" not said passed
    put_back cmp
    nothing_left
fi

# The signal comes from outside, after the first verdict.
for name in 1 2 3 4 5 6 7 8; do sample "$name" 'echo 1' '1\n'; done
sample 9 'exec sleep 600' ''
check_in '{ sh -c "echo \$\$ && exec \"\$@\"" sh "$@"; echo "status $?"; } |
    { read -r pid; read -r _; kill "$pid"; cat; }' --timeout 600
assert "the run stops in silence" [ "$(grep -v '^AC  ' "$tmp/log")" = 'status 2' ]
nothing_left

if [ -e "$tmp/bin/ps" ]; then
    sample ok 'echo 1' '1\n'
    echo 'fn main() { std::process::Command::new("sh").arg("-c").arg(
        r#"kill "$(cat "$SCENE/pid")"; exec "$SCENE/bin/sleep" 600"#).status().unwrap(); }' >puppet/build.rs
    check
    expect 2
    assert "the build's own folder is gone" [ -z "$(find target -name 'check.*')" ]
    rm puppet/build.rs
    nothing_left
else echo "skipped without ps: an interrupted build"; fi

rm "$tmp/bin/sleep"
sample spin 'while :; do :; done' ''
check
expect 2 'the timer failed'
finish
