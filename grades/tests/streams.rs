//! How the shared `main` treats open, closed and failing streams.

#[path = "../../scripts/tests/support/binary.rs"]
mod binary;

use binary::{command, finish, Outcome};
use std::io::{BufRead, BufReader, Write};
use std::{sync::mpsc, thread, time::Duration};

/// Turns a hang into a failure.
fn eventually<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(30)).expect("the binary is still waiting for input")
}

fn assert_one_error((status, _, stderr): Outcome, start: &str) {
    assert!(stderr.starts_with(start), "{stderr}");
    assert_eq!((status, stderr.lines().count()), (Some(1), 1), "{stderr}");
}

#[test]
fn answers_on_enter_while_the_input_is_open() {
    let mut child = command().spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"2\n1 2\n").unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    assert_eq!(eventually(|| stdout.lines().next().unwrap().unwrap()), "50 100");
    assert_eq!(finish(child, ""), binary::answer(""));
}

#[test]
fn refuses_an_over_long_word_while_the_input_is_open() {
    let mut child = command().spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(&vec![b'0'; 1_000_001]).unwrap();
    assert_one_error(eventually(|| finish(child, "")), "error: line 1: expected score count");
}

/// An empty datagram reads as Ctrl-D does: as the end, but only once.
#[test]
#[cfg(unix)]
fn the_first_end_of_input_is_final() {
    let (keyboard, stdin) = std::os::unix::net::UnixDatagram::pair().unwrap();
    let child = command().stdin(std::os::unix::io::OwnedFd::from(stdin)).spawn().unwrap();
    keyboard.send(b"2 1 2").unwrap();
    keyboard.send(b"").unwrap();
    assert_eq!(eventually(|| finish(child, "")), binary::answer("50 100\n"));
}

#[test]
fn a_closed_pipe_is_an_error() {
    // The larger answer overflows the output buffer; the smaller fails only when flushed.
    for n in [1, 100_000] {
        // A pipe whose reader has exited.
        let mut reader = command().spawn().unwrap();
        let mut pipe = reader.stdin.take().unwrap();
        reader.kill().unwrap();
        reader.wait().unwrap();
        eventually_closed(&mut pipe);
        let child = command().stdout(pipe).spawn().unwrap();
        let input = format!("{n}{}", " 1".repeat(n));
        assert_one_error(finish(child, input), "error: cannot write the answer: ");
    }
}

/// A process that another test is just starting may hold the reading end for a moment.
fn eventually_closed(pipe: &mut impl Write) {
    while pipe.write_all(b" ").is_ok() {}
}

#[cfg(target_os = "linux")]
fn full_disk() -> std::fs::File {
    std::fs::File::options().write(true).open("/dev/full").unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let child = command().stdout(full_disk()).spawn().unwrap();
    assert_one_error(finish(child, "1 1"), "error: cannot write the answer: No space left");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failing_stderr_is_no_panic() {
    let child = command().stderr(full_disk()).spawn().unwrap();
    assert_eq!(finish(child, "x").0, Some(1));
}

#[test]
#[cfg(unix)]
fn unreadable_input_is_an_error() {
    let child = command().stdin(std::fs::File::open(".").unwrap()).spawn().unwrap();
    assert_one_error(
        finish(child, ""),
        "error: line 1: expected score count (1..=10000000), found a read error: ",
    );
}
