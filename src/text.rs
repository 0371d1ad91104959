//! Text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, with any line
//! ending. Records, config and the referee's input are all read through here.

use std::io::{self, BufRead};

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

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// The lines of a stream. Bytes that are no text become U+FFFD, so a comment may hold anything.
pub struct Lines<R> {
    reader: R,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
    bytes_left: u64,
}

impl<R: BufRead> Lines<R> {
    /// Reads a stream of any length, such as a conversation with the referee.
    pub fn unbounded(reader: R) -> Self {
        Self { reader, encoding: None, after_carriage_return: false, bytes_left: u64::MAX }
    }

    /// Reads a file, which ends in [`TooLong::File`] if it passes [`MAX_FILE`].
    pub fn of_file(reader: R) -> Self {
        Self { bytes_left: MAX_FILE, ..Self::unbounded(reader) }
    }

    /// Looks only at bytes that have already come, so that a live referee never waits for more.
    fn sniff(&mut self) -> io::Result<Encoding> {
        Ok(match self.reader.fill_buf()? {
            [0xFF, 0xFE, ..] | [0xFF] | [1..=0x7F, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0xFE] | [0, 1..=0x7F, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        })
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let Some(&byte) = self.reader.fill_buf()?.first() else { return Ok(None) };
        self.reader.consume(1);
        let left = self.bytes_left.checked_sub(1);
        self.bytes_left = left.ok_or_else(|| io::Error::other(TooLong::File))?;
        Ok(Some(byte))
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(match encoding {
            Encoding::Utf8 => Some(first.into()),
            Encoding::Utf16(join) => self.byte()?.map(|second| join([first, second])),
        })
    }

    /// The usual case, many times faster: a short line of UTF-8 that has come whole.
    fn buffered_line(&mut self, encoding: Encoding) -> io::Result<Option<String>> {
        if self.after_carriage_return || !matches!(encoding, Encoding::Utf8) {
            return Ok(None);
        }
        let bytes = self.reader.fill_buf()?;
        let end = bytes.iter().take(MAX_LINE).position(|&byte| byte == b'\n' || byte == b'\r');
        let Some(end) = end.filter(|&end| (end as u64) < self.bytes_left) else { return Ok(None) };
        let line = String::from_utf8_lossy(&bytes[..end]).trim_start_matches('\u{FEFF}').to_owned();
        self.after_carriage_return = bytes[end] == b'\r';
        self.reader.consume(end + 1);
        self.bytes_left -= end as u64 + 1;
        Ok(Some(line))
    }

    fn line(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.sniff()?,
        };
        self.encoding = Some(encoding);

        if let Some(line) = self.buffered_line(encoding)? {
            return Ok(Some(Ok(line)));
        }
        let mut units = Vec::new();
        loop {
            let unit = self.unit(encoding)?;
            let after_return = std::mem::replace(&mut self.after_carriage_return, unit == Some(13));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(10) if after_return => {}
                None | Some(10 | 13) => break,
                Some(unit) if units.len() <= MAX_LINE => units.push(unit),
                Some(_) => {}
            }
        }
        if units.len() > MAX_LINE {
            return Ok(Some(Err(TooLong::Line)));
        }
        let text = match encoding {
            Encoding::Utf8 => {
                let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
                String::from_utf8_lossy(&bytes).into_owned()
            }
            Encoding::Utf16(_) => String::from_utf16_lossy(&units),
        };
        Ok(Some(Ok(text.trim_start_matches('\u{FEFF}').to_owned())))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, TooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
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
}
