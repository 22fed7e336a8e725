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
use std::ops::{Range, RangeInclusive};
use std::process::ExitCode;

/// For each candidate, the fewest to bar, as runs of consecutive numbers. `fans` is not empty.
pub fn fewest_barred(undecided: u32, fans: &[u32]) -> [Range<usize>; 4] {
    let most: u32 = fans.iter().copied().fold(0, u32::max);
    let mut votes: u64 = undecided.into(); // Below 2^33: the sum stops once it reaches `most`.
    let falls_short = |&&count: &&u32| -> bool {
        votes += u64::from(count);
        votes < most.into()
    };
    let short: usize = fans.iter().take_while(falls_short).count();
    // The first `short` candidates need i + 1. If there are none, candidate 0 wins as things
    // stand; otherwise the first with `most` does, who is never one of them.
    let winner: usize = fans.iter().take_while(|&&count| short > 0 && count < most).count();
    [1..short + 1, short..winner, 0..1, winner + 1..fans.len()]
}

fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> {
    let (mut n, mut c, mut fans): ([u32; 1], [u32; 1], Vec<u32>) = ([0], [0], Vec::new());
    for case in 1..=input.number("case count", 1..=u32::MAX)? {
        fill(input, &mut n, 1..=MAX_COUNT, |_| format!("candidate count of case {case}"))?;
        fill(input, &mut c, 0..=u32::MAX, |_| format!("undecided count of case {case}"))?;
        fans.resize(n[0] as usize, 0);
        fill(input, &mut fans, 0..=u32::MAX, |i| format!("fan count {i} of case {case}"))?;
        write_line(output, fewest_barred(c[0], &fans))?;
    }
    Ok(())
}

// ---- Fast reading and printing, where nearly all of the running time goes. ----

/// Takes usual numbers straight from the buffer. Anything else, so every error and every wait for
/// more input, goes untouched to `Reader::number`.
pub fn fill(
    input: &mut Reader<impl Read>,
    numbers: &mut [u32],
    range: RangeInclusive<u32>,
    field: impl Fn(usize) -> String,
) -> io::Result<()> {
    let mut unread: &[u8] = input.source.buffer();
    for (i, number) in numbers.iter_mut().enumerate() {
        if let Some((value, lines, rest)) = usual_number(unread).filter(|n| range.contains(&n.0)) {
            (*number, input.line, unread) = (value, input.line + lines, rest);
        } else {
            input.source.consume(input.source.buffer().len() - unread.len());
            *number = input.number(field(i + 1), range.clone())?;
            unread = input.source.buffer();
        }
    }
    input.source.consume(input.source.buffer().len() - unread.len());
    Ok(())
}

/// One separator, then up to ten digits before whitespace: the value, line breaks and the rest.
#[inline(always)]
pub fn usual_number(bytes: &[u8]) -> Option<(u32, u64, &[u8])> {
    const TEN_TO: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
    let (lines, text): (u64, &[u8]) = match bytes {
        [b' ', text @ ..] => (0, text),
        [b'\n', text @ ..] | [b'\r', b'\n', text @ ..] => (1, text),
        _ => return None,
    };
    let mut word: [u8; 8] = [0; 8];
    word.copy_from_slice(&text.get(..11)?[1..9]);
    // Eight digits at once, after the first: XOR leaves 0..=9 only in a digit's byte, and adding
    // 0x76 sets the top bit of anything greater. A carry spoils only bytes after a non-digit.
    let word: u64 = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
    let others: u64 = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
    let mut len: usize = others.trailing_zeros() as usize / 8;
    // Shift out the non-digits, in two steps because all 64 bits may have to go.
    let mut value: u64 = word << (32 - 4 * len) << (32 - 4 * len);
    // Neighbours merge into 2, 4 and 8 digits, which always fit their 1, 2 and 4 bytes.
    value = (value.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    value = (value.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    value = value.wrapping_mul(10_000 << 32 | 1) >> 32;
    value += u64::from(char::from(text[0]).to_digit(10)?) * TEN_TO[len];
    len += 1;
    if text[len].is_ascii_digit() {
        (value, len) = (value * 10 + u64::from(text[len] - b'0'), len + 1);
    }
    (is_space(text[len]) && value >> 32 == 0).then(|| (value as u32, lines, &text[len..]))
}

/// Prints at least one number, each below 10^7, so that with its space it fits in eight bytes.
pub fn write_line(output: &mut impl Write, runs: [Range<usize>; 4]) -> io::Result<()> {
    let (mut text, mut end): ([u8; 256], usize) = ([0; 256], 0);
    for mut run in runs {
        while !run.is_empty() {
            if end + 10 * 8 > text.len() {
                output.write_all(&text[..std::mem::take(&mut end)])?;
            }
            let (mut word, mut width, mut rest): (u64, usize, usize) = (b' '.into(), 1, run.start);
            while rest > 0 || width == 1 {
                word = word << 8 | u64::from(b'0' + (rest % 10) as u8);
                (width, rest) = (width + 1, rest / 10);
            }
            // Counting in text: up to the next multiple of ten, only the last digit changes.
            let stop: usize = run.end.min(run.start / 10 * 10 + 10);
            for _ in run.start..stop {
                text[end..end + 8].copy_from_slice(&word.to_le_bytes());
                (word, end) = (word + (1 << (8 * (width - 2))), end + width);
            }
            run.start = stop;
        }
    }
    text[end - 1] = b'\n';
    output.write_all(&text[..end])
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
