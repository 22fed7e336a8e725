//! An input stream that chooses where its reads end.

use std::io::{self, ErrorKind, Read};

/// Delivers its pieces one read at a time, with an interrupted read before each.
pub struct Pieces<'a> {
    pieces: std::vec::IntoIter<&'a [u8]>,
    interrupt: bool,
    ended: bool,
}

impl<'a> Pieces<'a> {
    pub fn new(pieces: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let pieces: Vec<_> = pieces.into_iter().filter(|piece| !piece.is_empty()).collect();
        Pieces { pieces: pieces.into_iter(), interrupt: false, ended: false }
    }
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.ended, "read after the end: a terminal would wait for a second Ctrl-D");
        self.interrupt = !self.interrupt;
        if self.interrupt {
            return Err(ErrorKind::Interrupted.into());
        }
        let piece = self.pieces.next().unwrap_or_default();
        self.ended = piece.is_empty();
        buffer[..piece.len()].copy_from_slice(piece);
        Ok(piece.len())
    }
}
