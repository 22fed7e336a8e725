//! An input stream that chooses where its reads end.

use std::io::{self, Read};

/// Delivers its pieces one read at a time.
pub struct Pieces<'a>(std::vec::IntoIter<&'a [u8]>);

impl<'a> Pieces<'a> {
    pub fn new(pieces: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let pieces: Vec<_> = pieces.into_iter().filter(|piece| !piece.is_empty()).collect();
        Pieces(pieces.into_iter())
    }
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.0.next().unwrap_or_default();
        buffer[..piece.len()].copy_from_slice(piece);
        Ok(piece.len())
    }
}
