//! # Elections
//!
//! Candidate i has a_i fans. The c undecided voters, joined by the fans of anyone barred, vote
//! for the lowest number still standing. Most votes wins, and a tie goes to the lowest number.
//! For each candidate, find the fewest candidates to bar so that this one wins.
//!
//! Source: Codeforces 1978D, <https://codeforces.com/contest/1978/problem/D>.
//! Limits: t <= 20000 cases, n sums to at most 200000, c and a_i in 0..=10^9; 2 s, 256 MB.
//! Complexity: O(n).
//!
//! Idea: count from 0, and call the first candidate with max(a) fans the favourite. With nobody
//! barred, the winner is 0 if c + a_0 >= max(a), and otherwise the favourite. The winner bars
//! nobody. Any other i bars i rivals if c + a_0 + ... + a_i >= max(a), and i + 1 if not.
//!
//! Proof, for an i that is not the winner: while a lower number stands, i holds only a_i votes,
//! and loses. If the winner stands, they have lost no votes and are still ahead of i. If the
//! winner is barred, the lowest number standing has taken their votes, so holds at least
//! max(a) >= a_i, and wins a tie with i.
//!
//! So all i lower numbers must go. Then i holds c + a_0 + ... + a_i and wins every tie, while
//! each rival has only their own fans. If that sum reaches max(a), i wins.
//!
//! If the sum is below max(a), so is each of a_0, ..., a_i. The favourite is therefore above i,
//! still stands, and beats i, so one more must go. Barring the favourite is enough, as it gives i
//! another max(a) votes.

use std::fmt::{Debug, Display};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::str::FromStr;

/// For each candidate, the fewest to bar. `fans` is not empty.
pub fn fewest_barred(undecided: u32, fans: &[u32]) -> impl Iterator<Item = usize> + '_ {
    let most = u64::from(fans.iter().copied().fold(0, u32::max));
    let mut votes = u64::from(undecided); // At most 10^7 + 1 terms of 32 bits: below 2^56.
    let winner = if votes + u64::from(fans[0]) >= most {
        0
    } else {
        fans.iter().take_while(|&&count| u64::from(count) < most).count()
    };
    fans.iter().enumerate().map(move |(i, &count)| {
        votes += u64::from(count); // What i holds once every lower number is barred.
        if i == winner {
            0
        } else if votes >= most {
            i
        } else {
            i + 1 // The favourite must go too.
        }
    })
}

fn run(input: &mut Reader<impl Read>, output: &mut impl Write) -> io::Result<()> {
    let mut fans = Vec::new();
    for case in 1..=input.number("case count", 1..=u32::MAX)? {
        let n = fast_number(input, || format!("candidate count of case {case}"), 1..=MAX_COUNT)?;
        let c = fast_number(input, || format!("undecided count of case {case}"), 0..=u32::MAX)?;
        fans.resize(n as usize, 0);
        fill(input, &mut fans, |i| format!("fan count {i} of case {case}"), 0..=u32::MAX)?;
        write_line(output, fewest_barred(c, &fans))?;
    }
    Ok(())
}

// ---- Fast reading and printing, where nearly all of the running time goes. ----

fn fast_number(
    input: &mut Reader<impl Read>,
    field: impl Fn() -> String,
    range: RangeInclusive<u32>,
) -> io::Result<u32> {
    let mut number = 0;
    fill(input, std::slice::from_mut(&mut number), |_| field(), range)?;
    Ok(number)
}

/// Takes usual numbers straight from the buffer. Anything else, so every error and every wait for
/// more input, goes untouched to `Reader::number`.
pub fn fill(
    input: &mut Reader<impl Read>,
    numbers: &mut [u32],
    field: impl Fn(usize) -> String,
    range: RangeInclusive<u32>,
) -> io::Result<()> {
    let mut unread = input.source.buffer();
    for (i, number) in numbers.iter_mut().enumerate() {
        match usual_number(unread) {
            Some((value, lines, rest)) if range.contains(&value) => {
                *number = value;
                input.line += lines;
                unread = rest;
            }
            _ => {
                input.source.consume(input.source.buffer().len() - unread.len());
                *number = input.number(field(i + 1), range.clone())?;
                unread = input.source.buffer();
            }
        }
    }
    input.source.consume(input.source.buffer().len() - unread.len());
    Ok(())
}

/// Whitespace, then digits before more whitespace: the value, the line breaks and the rest.
/// The first byte needs no check, since every word that was read stopped at whitespace.
#[inline(always)]
pub fn usual_number(bytes: &[u8]) -> Option<(u32, u64, &[u8])> {
    let mut lines = line_breaks(0, *bytes.first()?);
    let mut at = 1;
    while is_space(*bytes.get(at)?) {
        lines += line_breaks(bytes[at - 1], bytes[at]);
        at += 1;
    }
    // One digit and up to eight more cover any value below 10^9 without a branch on its width.
    let text = bytes[at..].get(..9)?;
    let first = char::from(text[0]).to_digit(10)?;
    let (mut value, len) = append_digits(first.into(), &text[1..]);
    at += 1 + len;
    while !is_space(*bytes.get(at)?) {
        value = value * 10 + u64::from(char::from(bytes[at]).to_digit(10)?);
        if value > u32::MAX.into() {
            return None;
        }
        at += 1;
    }
    Some((value as u32, lines, &bytes[at..]))
}

/// Appends the digits that open these eight bytes, all at once: the new value, and their count.
fn append_digits(value: u64, bytes: &[u8]) -> (u64, usize) {
    const TEN_TO: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
    let mut word = [0; 8];
    word.copy_from_slice(bytes);
    // XOR leaves 0..=9 only in a digit's byte, and adding 0x76 sets the top bit of anything
    // greater. A carry spoils only bytes after a non-digit.
    let word = u64::from_le_bytes(word) ^ 0x3030_3030_3030_3030;
    let others = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
    let len = others.trailing_zeros() as usize / 8;
    // Shift out the non-digits, in two steps because all 64 bits may have to go.
    let digits = word << (32 - 4 * len) << (32 - 4 * len);
    // Neighbours merge into 2, 4 and 8 digits, which always fit their 1, 2 and 4 bytes.
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let eight = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
    (value * TEN_TO[len] + eight, len)
}

/// Prints any sequence of numbers below 10^7, which no answer reaches.
#[inline(never)] // On its own, the loop keeps its variables in registers.
pub fn write_line(output: &mut impl Write, numbers: impl Iterator<Item = usize>) -> io::Result<()> {
    let mut line = [0; 256];
    let mut end = 0;
    let mut text = 0; // The latest number and a space, from the lowest byte up.
    let mut width = 0;
    let mut successor = usize::MAX;
    for number in numbers {
        if number == successor && line[end - 2] != b'9' {
            text += 1 << (8 * (width - 2)); // Count in text: only the last digit changes.
        } else {
            text = u64::from(b' ');
            width = 1;
            let mut rest = number;
            // Zero, too, gets one digit.
            while rest > 0 || width == 1 {
                text = text << 8 | u64::from(b'0' + (rest % 10) as u8);
                width += 1;
                rest /= 10;
            }
        }
        successor = number + 1;
        if end > line.len() - 8 {
            output.write_all(&line[..end])?;
            end = 0;
        }
        line[end..end + 8].copy_from_slice(&text.to_le_bytes());
        end += width;
    }
    let newline = end.saturating_sub(1); // In place of the last space.
    line[newline] = b'\n';
    output.write_all(&line[..=newline])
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
