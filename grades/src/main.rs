//! # Grades
//!
//! Scale n test scores so that the best becomes 100, rounding the others down.
//!
//! Source: "B. Kontrolnaya" (contest unknown), the same problem as TopCoder SRM 276 "TestCurve".
//! Limits: n <= 50, scores 0..=10000 and not all zero; 1 s, 256 MB.
//! Idea: multiply, then divide, in integers. Floating point grades 29 out of 50 as 57, not 58.
//! Complexity: O(n).

use std::fmt::{Debug, Display};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

/// Each score as a whole percentage of the best. All-zero scores give all-zero grades.
pub fn grades(scores: &[u32]) -> Vec<u32> {
    let best = u64::from(scores.iter().copied().fold(1, u32::max));
    // A score times 100 is below 2^39, and the quotient is at most 100.
    scores.iter().map(|&score| (u64::from(score) * 100 / best) as u32).collect()
}

fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> {
    let n = input.number("score count", 1..=MAX_COUNT)?;
    let mut scores = Vec::new();
    for i in 1..=n {
        scores.push(input.number(format_args!("score {i}"), 0..=u32::MAX)?);
    }
    for (i, grade) in (1..).zip(grades(&scores)) {
        write!(output, "{grade}{}", if i < n { ' ' } else { '\n' })?;
    }
    Ok(())
}

// ---- Input and errors: from here on, every solution has the same text. ----

pub const MAX_COUNT: u32 = 10_000_000;
const MAX_WORD: usize = 1_000_000;
pub const BUFFER: usize = 1 << 16;

fn main() -> ExitCode {
    // A `chain` never reads stdin again once it has ended, so one Ctrl-D is final.
    let mut input = Reader::new(io::stdin().chain(io::empty()));
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout());
    let solved = run(&mut input, &mut output);
    // Flush first: finished answers outlive a fault, and do not wait for the input to end.
    let message = match output.flush().and(solved).and_then(|()| input.end()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(error) if error.kind() == ErrorKind::InvalidData => error.to_string(),
        Err(error) => format!("cannot write the answer: {error}"),
    };
    let _ = writeln!(io::stderr(), "error: {message}"); // Unlike `eprintln!`, cannot panic.
    ExitCode::FAILURE
}

/// Streams words separated by whitespace. Every error it returns is `InvalidData`.
pub struct Reader<R> {
    source: BufReader<R>,
    line: u64,  // The line of the latest word.
    taken: u64, // The bytes that `take_word` has consumed.
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader { source: BufReader::with_capacity(BUFFER, source), line: 1, taken: 0 }
    }

    pub fn number<T>(&mut self, field: impl Display, range: RangeInclusive<T>) -> io::Result<T>
    where
        T: FromStr + PartialOrd + Debug,
    {
        let word = self.word(format_args!("{field} ({range:?})"))?;
        let value = word.parse().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| self.expected(format!("{field} ({range:?})"), quote(word.as_bytes())))
    }

    pub fn word(&mut self, field: impl Display) -> io::Result<String> {
        let found = match String::from_utf8(self.take_word(&field)?) {
            Ok(word) if !word.is_empty() => return Ok(word),
            Ok(_) => "end of input",
            Err(_) => "text that is not UTF-8 (UTF-16, perhaps)",
        };
        Err(self.expected(field, found))
    }

    /// Fails if a word is left, and consumes that word: as a loop's test, it would skip data.
    pub fn end(&mut self) -> io::Result<()> {
        match self.take_word("end of input")?.as_slice() {
            [] => Ok(()),
            word => Err(self.expected("end of input", quote(word))),
        }
    }

    /// Empty at the end of input. Leaves the whitespace after the word unread.
    fn take_word(&mut self, field: impl Display) -> io::Result<Vec<u8>> {
        let mut word = Vec::new();
        let mut line = self.line;
        let mut previous = 0;
        while word.len() <= MAX_WORD {
            match self.source.fill_buf() {
                Ok(&[byte, ..]) if !is_space(byte) => {
                    word.push(byte);
                    self.line = line;
                }
                Ok(&[space, ..]) if word.is_empty() => {
                    line += line_breaks(previous, space);
                    previous = space;
                }
                Ok(_) => return Ok(word),
                Err(error) => return Err(self.expected(field, format!("a read error: {error}"))),
            }
            self.source.consume(1);
            self.taken += 1;
            if self.taken == 3 && word == "\u{FEFF}".as_bytes() {
                word.clear(); // The input opens with a byte order mark.
            }
        }
        Err(self.expected(field, format!("a word of more than {MAX_WORD} bytes")))
    }

    fn expected(&self, field: impl Display, found: impl Display) -> io::Error {
        let message = format!("line {}: expected {field}, found {found}", self.line);
        io::Error::new(ErrorKind::InvalidData, message)
    }
}

fn quote(word: &[u8]) -> String {
    let (shown, cut) = word.split_at(word.len().min(20));
    format!("\"{}{}\"", shown.escape_ascii(), if cut.is_empty() { "" } else { "..." })
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | 0x1A) // 0x1A is DOS's end-of-file mark.
}

/// A line ends in LF, CR or CRLF.
fn line_breaks(previous: u8, byte: u8) -> u64 {
    u64::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'))
}
