//! Lines of input, read in bounded memory.

use std::io::{self, BufRead, Read};

/// The longest line that is read. The longest match, with every line called, is under a kilobyte.
const MAX_BYTES: usize = 64 * 1024;

/// A line that was skipped whole. The lines after it can still be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is too long: the limit is {} KiB", MAX_BYTES / 1024)]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotUtf8,
}

/// Yields each line without its line end, its byte-order mark and the blanks around it.
pub struct Lines<R>(R);

impl Lines<io::StdinLock<'static>> {
    pub fn stdin() -> Self {
        Self(io::stdin().lock())
    }
}

impl<R: BufRead> Lines<R> {
    fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let mut bytes = Vec::new();
        if self.0.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n')?;
            return Ok(Some(Err(BadLine::TooLong)));
        }
        let trimmed = |line: &str| line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned();
        Ok(Some(str::from_utf8(&bytes).map(trimmed).map_err(|_| BadLine::NotUtf8)))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(input: impl Read) -> Vec<Result<String, BadLine>> {
        Lines(io::BufReader::new(input)).map(Result::unwrap).collect()
    }

    #[test]
    fn line_ends_marks_and_outer_blanks_are_dropped() {
        let lines = read("\u{feff}000\r\n\n\t1 1 1 \nlast".as_bytes());
        assert_eq!(lines, ["000", "", "1 1 1", "last"].map(|line| Ok(line.to_owned())));
    }

    #[test]
    fn a_line_that_is_not_utf8_costs_only_itself() {
        assert_eq!(read(&b"\xff\xfe0\n111\n"[..]), [Err(BadLine::NotUtf8), Ok("111".to_owned())]);
    }

    #[test]
    fn the_limit_is_exact_and_the_next_line_survives_it() {
        let line_of = |length: usize| io::repeat(b'0').take(length as u64).chain(&b"\n111"[..]);
        assert_eq!(read(line_of(MAX_BYTES)), [Ok("0".repeat(MAX_BYTES)), Ok("111".to_owned())]);
        assert_eq!(read(line_of(MAX_BYTES + 1)), [Err(BadLine::TooLong), Ok("111".to_owned())]);
    }
}
