//! # Grades
//!
//! Scale n test scores so that the best becomes 100, rounding the others down.
//!
//! Source: "B. Kontrolnaya" (contest unknown), the same problem as TopCoder SRM 276 "TestCurve".
//! Limits: n <= 50, scores 0..=10000 and not all zero; 1 s, 256 MB.
//! Idea: multiply, then divide, in integers. Floating point grades 29 out of 50 as 57, not 58.
//! Complexity: O(n).

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// Each score as a whole percentage of the best. All-zero scores give all-zero grades.
pub fn grades(scores: &[u32]) -> Vec<u32> {
    let best: u64 = scores.iter().copied().fold(1, u32::max).into();
    // A score times 100 is below 2^39, and the quotient is at most 100.
    scores.iter().map(|&score| (u64::from(score) * 100 / best) as u32).collect()
}

fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> {
    let n: u32 = input.number("score count", 1..=MAX_COUNT)?;
    let scores: Vec<u32> = (1..=n)
        .map(|i| input.number(format_args!("score {i}"), 0..=u32::MAX))
        .collect::<io::Result<_>>()?;
    for (i, grade) in (1..).zip(grades(&scores)) {
        write!(output, "{grade}{}", if i < n { ' ' } else { '\n' })?;
    }
    Ok(())
}

// ---- Input and errors: from here on, every solution has the same text. ----

pub const MAX_COUNT: u32 = 10_000_000;
const MAX_TOKEN: usize = 64;
pub const BUFFER: usize = 1 << 16;

fn main() -> ExitCode {
    let mut input: Reader<_> = Reader::new(io::stdin().lock());
    let mut output: BufWriter<_> = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    let solved: io::Result<()> = run(&mut input, &mut output);
    // Flush first: finished answers outlive a fault, and do not wait for the input to end.
    let message: String = match output.flush().and(solved).and_then(|()| input.end()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if error.kind() == ErrorKind::InvalidData => error.to_string(),
        Err(error) => format!("cannot write the answer: {error}"),
    };
    let _ = writeln!(io::stderr(), "error: {message}"); // Unlike `eprintln!`, cannot panic.
    ExitCode::FAILURE
}

/// Streams numbers separated by whitespace. Every error it returns is `InvalidData`.
pub struct Reader<R> {
    source: BufReader<R>,
    token: Vec<u8>,
    line: u64,   // The line of the latest token.
    ended: bool, // Remembered, since a terminal reports it only once.
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        let source: BufReader<R> = BufReader::with_capacity(BUFFER, source);
        Reader { source, token: Vec::new(), line: 1, ended: false }
    }

    pub fn number(&mut self, field: impl Display, range: RangeInclusive<u32>) -> io::Result<u32> {
        self.read_token()?;
        let value: Option<u32> = self.token.iter().try_fold(0, |value: u32, &byte: &u8| {
            value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
        });
        match (value, self.token.len()) {
            (Some(value), 1..=MAX_TOKEN) if range.contains(&value) => Ok(value),
            _ => Err(self.expected(&format!("{field} ({range:?})"))),
        }
    }

    pub fn end(&mut self) -> io::Result<()> {
        self.read_token()?;
        self.token.is_empty().then_some(()).ok_or_else(|| self.expected("end of input"))
    }

    /// Leaves the whitespace after the token unread. An empty token is the end of input.
    fn read_token(&mut self) -> io::Result<()> {
        let (mut line, mut skipped): (u64, Option<u8>) = (self.line, None);
        self.token.clear();
        while self.token.len() <= MAX_TOKEN && !self.ended {
            match self.source.fill_buf() {
                Ok(&[byte, ..]) if !is_space(byte) => {
                    self.source.consume(1);
                    self.token.push(byte);
                    self.line = line;
                    if skipped.is_none() && self.token == b"\xEF\xBB\xBF" {
                        self.token.clear(); // The input opens with a UTF-8 byte order mark.
                        skipped = Some(byte);
                    }
                }
                Ok(&[space, ..]) if self.token.is_empty() => {
                    self.source.consume(1);
                    line += u64::from(space == b'\r' || (space == b'\n' && skipped != Some(b'\r')));
                    skipped = Some(space);
                }
                Ok([]) => self.ended = true,
                Ok(_) => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(self.fault(format!("cannot read the input: {error}"))),
            }
        }
        Ok(())
    }

    fn expected(&self, what: &str) -> io::Error {
        let found: String = match self.token[..] {
            [] => "end of input".to_string(),
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'0'..=b'9', 0, ..] | [0, b'0'..=b'9', ..] => {
                "UTF-16 text (save it as UTF-8)".to_string()
            }
            ref token if token.len() <= 20 => format!("\"{}\"", token.escape_ascii()),
            ref token => format!("a long token \"{}...\"", token[..20].escape_ascii()),
        };
        self.fault(format!("expected {what}, found {found}"))
    }

    fn fault(&self, message: String) -> io::Error {
        io::Error::new(ErrorKind::InvalidData, format!("line {}: {message}", self.line))
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}
