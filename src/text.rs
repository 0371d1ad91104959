//! Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, with any line
//! ending. Records, config and the referee's input are all read through here.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The longest line that is read, in bytes (UTF-16: code units). The rest of a longer one is
/// skipped without being stored.
pub const MAX_LINE: usize = 16 * 1024;

/// The largest record or config file that is read, in bytes.
pub const MAX_FILE: u64 = 4 * 1024 * 1024;

/// Text that passes a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLong {
    #[error("the line is longer than the limit of {MAX_LINE} bytes")]
    Line,
    #[error("the file is larger than the limit of {MAX_FILE} bytes")]
    File,
}

const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";
const UTF_16_LE_MARK: &[u8] = b"\xFF\xFE";
const UTF_16_BE_MARK: &[u8] = b"\xFE\xFF";

/// A line is stored up to so many bytes. A code unit of UTF-16 decodes to at most three.
const MAX_STORED: usize = 3 * (MAX_LINE + 1);

type Decoded<R> = DecodeReaderBytes<io::Chain<&'static [u8], Limited<R>>, Vec<u8>>;

/// The lines of a stream. Bytes that are no text become U+FFFD, so a comment may hold anything.
pub struct Lines<R> {
    utf8: io::Bytes<BufReader<Decoded<R>>>,
    is_from_utf16: bool,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    /// Reads a stream of any length, such as a conversation with the referee.
    pub fn unbounded(reader: R) -> Self {
        Self::new(reader, u64::MAX)
    }

    /// Reads a file, which ends in [`TooLong::File`] if it passes [`MAX_FILE`].
    pub fn of_file(reader: R) -> Self {
        Self::new(reader, MAX_FILE)
    }

    fn new(mut reader: R, limit: u64) -> Self {
        let mark = mark_for(&mut reader);
        Self {
            utf8: BufReader::new(decode(mark, reader, limit)).bytes(),
            is_from_utf16: mark != UTF_8_MARK,
            after_carriage_return: false,
        }
    }

    /// The next line, without its ending. `BufRead::lines` would store a line of any length, and
    /// does not end one at a carriage return.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.utf8 {
            let byte = byte?;
            let completes_crlf = byte == b'\n' && self.after_carriage_return;
            self.after_carriage_return = byte == b'\r';
            match byte {
                _ if completes_crlf => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() < MAX_STORED => line.push(byte),
                _ => {}
            }
        }
        // Half a code unit at the very end, such as `echo >>` leaves, is no part of the text.
        let undecodable = "\u{FFFD}".as_bytes();
        if self.is_from_utf16 && line.ends_with(undecodable) && line.len() < MAX_STORED {
            line.truncate(line.len() - undecodable.len());
        }
        Ok((!line.is_empty()).then_some(line))
    }

    fn within_limit(&self, line: &[u8]) -> Result<String, TooLong> {
        let text = String::from_utf8_lossy(line);
        let length = if self.is_from_utf16 { text.encode_utf16().count() } else { line.len() };
        if length > MAX_LINE {
            return Err(TooLong::Line);
        }
        // Files that were joined have a byte-order mark in the middle.
        Ok(text.trim_start_matches('\u{FEFF}').to_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, TooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.next_line().transpose()?;
        Some(line.map(|line| self.within_limit(&line)))
    }
}

/// A file as one text, whose lines may be of any length, as a drawing's are.
pub fn read_whole(mut reader: impl BufRead) -> io::Result<String> {
    let mark = mark_for(&mut reader);
    let mut bytes = Vec::new();
    decode(mark, reader, MAX_FILE).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode<R: BufRead>(mark: &'static [u8], reader: R, limit: u64) -> Decoded<R> {
    let marked = mark.chain(Limited(reader.take(limit)));
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(marked)
}

/// The byte-order mark to put before a stream. The decoder knows UTF-16 only by its
/// mark, and waits for three bytes to look for one, which a short first line to a live referee
/// would never send. A second mark does no harm.
fn mark_for(reader: &mut impl BufRead) -> &'static [u8] {
    // A reader that fails here fails again at the first read, where the error is passed on.
    match reader.fill_buf().unwrap_or_default() {
        [0xFF, 0xFE, ..] | [0xFF] | [1..=0x7F, 0, ..] => UTF_16_LE_MARK,
        [0xFE, 0xFF, ..] | [0xFE] | [0, 1..=0x7F, ..] => UTF_16_BE_MARK,
        _ => UTF_8_MARK,
    }
}

/// Fails at its limit if there is more to read, where `Take` alone would cut the text silently.
struct Limited<R>(io::Take<R>);

impl<R: BufRead> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.limit() == 0 {
            let rest = self.0.get_mut().fill_buf()?;
            if !rest.is_empty() {
                return Err(io::Error::other(TooLong::File));
            }
        }
        self.0.read(buffer)
    }
}

/// Whether a character turns the text round it, or breaks its line, without being seen.
pub fn is_direction_control(c: char) -> bool {
    matches!(
        c,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<Result<String, TooLong>> {
        Lines::of_file(bytes).map(Result::unwrap).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_the_same() {
        let wanted = ["a ضربة", "", "b"].map(|line| Ok(line.to_owned()));
        for ending in ["\n", "\r\n", "\r"] {
            for (mark, last) in [("", ""), ("\u{FEFF}", ending)] {
                let text = format!("{mark}a ضربة{ending}{ending}b{last}");
                let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order);
                assert_eq!(read(text.as_bytes()), wanted);
                assert_eq!(read(&utf16(u16::to_le_bytes).collect::<Vec<_>>()), wanted);
                assert_eq!(read(&utf16(u16::to_be_bytes).collect::<Vec<_>>()), wanted);
            }
        }
    }

    #[test]
    fn a_line_past_the_limit_is_one_refusal() {
        let text = format!("{}\nnext", "x".repeat(3 * MAX_LINE));
        assert_eq!(read(text.as_bytes()), [Err(TooLong::Line), Ok("next".to_owned())]);
    }

    #[test]
    fn an_endless_file_ends_at_the_limit() {
        let endless = io::BufReader::new(io::repeat(b'x'));
        let error = Lines::of_file(endless).next().unwrap().unwrap_err();
        assert_eq!(error.to_string(), TooLong::File.to_string());
    }

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn a_line_of_utf16_is_measured_in_code_units() {
        let longest = "ⵣ".repeat(MAX_LINE);
        let text = format!("a\n{longest}\n{longest}ⵣ");
        assert_eq!(read(&utf16(&text))[1..], [Ok(longest), Err(TooLong::Line)]);
    }

    #[test]
    fn half_a_code_unit_at_the_end_is_dropped() {
        let bytes = [utf16("a\n"), vec![b'\n']].concat();
        assert_eq!(read(&bytes), [Ok("a".to_owned())]);
    }

    #[test]
    fn a_line_is_given_without_waiting_for_another_byte() {
        /// Stands for a sender who waits for the answer.
        struct Silent;

        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }

        for sent in [b"x\n".to_vec(), b"x\r".to_vec(), utf16("x\n"), utf16("\u{FEFF}x\r")] {
            let mut lines = Lines::unbounded(BufReader::new(sent.as_slice().chain(Silent)));
            assert_eq!(lines.next().unwrap().unwrap(), Ok("x".to_owned()), "{sent:?}");
        }
    }
}
