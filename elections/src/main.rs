//! # Elections
//!
//! Candidate i has a_i fans. The c undecided voters, joined by the fans of anyone barred, vote
//! for the lowest number still standing. Most votes wins, and a tie goes to the lowest number.
//! For each candidate, find the fewest candidates to bar so that this one wins.
//!
//! Source: Codeforces 1978D, <https://codeforces.com/contest/1978/problem/D>.
//! Limits: t <= 20000 cases, n sums to at most 200000, c and a_i in 0..=10^9; 2 s, 256 MB.
//! Idea: counting from 0, whoever wins as things stand needs 0. Any other i needs i if
//! c + a_0 + ... + a_i >= max(a), and i + 1 if not.
//! Proof: while a lower number stands, i gains nothing, and the winner either keeps their votes
//! or hands them to a number below i. So all i lower numbers must go. Then i holds that sum and
//! wins ties, which is enough unless max(a) is greater. If it is, its owner is above i, and
//! barring them too gives i at least max(a).
//! Complexity: O(n).

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// For each candidate, the fewest to bar. `fans` must not be empty.
pub fn fewest_barred(undecided: u32, fans: &[u32]) -> Vec<usize> {
    let most: u32 = fans.iter().copied().fold(0, u32::max);
    let first_wins: bool = fans[0].saturating_add(undecided) >= most;
    let winner: Option<usize> = fans.iter().position(|&count| first_wins || count == most);
    let mut votes: u32 = undecided;
    let answer = |(i, &count): (usize, &u32)| -> usize {
        votes = votes.saturating_add(count); // A sum that saturates has reached `most`.
        if Some(i) == winner {
            0
        } else {
            i + usize::from(votes < most)
        }
    };
    fans.iter().enumerate().map(answer).collect()
}

fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> {
    for case in 1..=input.number("case count", 1..=u32::MAX)? {
        let n: u32 = input.number(format_args!("candidate count of case {case}"), 1..=MAX_COUNT)?;
        let c: u32 = input.number(format_args!("undecided count of case {case}"), 0..=u32::MAX)?;
        let fans: Vec<u32> = (1..=n)
            .map(|i| input.number(format_args!("fan count {i} of case {case}"), 0..=u32::MAX))
            .collect::<io::Result<_>>()?;
        for (i, answer) in (1..).zip(fewest_barred(c, &fans)) {
            write!(output, "{answer}{}", if i < n { ' ' } else { '\n' })?;
        }
    }
    Ok(())
}

// ---- Input and errors: from here on, every solution has the same text. ----

const MAX_COUNT: u32 = 10_000_000;
const MAX_TOKEN: usize = 64;
const BUFFER: usize = 1 << 16;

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
