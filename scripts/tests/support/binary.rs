//! Runs the binary of the crate under test, as a judge would.
#![allow(dead_code)] // No test file uses all of it.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

/// The exit status, stdout and stderr.
pub type Outcome = (Option<i32>, String, String);

pub fn command() -> Command {
    let mut command = Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Outcome {
    let (stdin, input) = (child.stdin.take(), input.as_ref().to_vec());
    // The write fails when the binary refuses the input before its end.
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

pub fn run(input: impl AsRef<[u8]>) -> Outcome {
    finish(command().spawn().unwrap(), input)
}

pub fn answer(stdout: &str) -> Outcome {
    (Some(0), stdout.to_string(), String::new())
}

pub fn refusal(stdout: &str, message: &str) -> Outcome {
    (Some(1), stdout.to_string(), format!("error: {message}\n"))
}
