//! The words of a proof file.

use std::io::{BufRead, Read};

/// Room for a sequence of the greatest length against each of 63 defences.
const MAX_LINE_BYTES: u64 = 16 * 1024;

/// The next line, without its line end; `None` at the end of the file.
pub fn next_line(file: &mut impl BufRead) -> Result<Option<String>, String> {
    let mut bytes = Vec::new();
    let length = file
        .take(MAX_LINE_BYTES + 1)
        .read_until(b'\n', &mut bytes)
        .map_err(|cause| format!("cannot read it: {cause}"))?;
    if length as u64 > MAX_LINE_BYTES {
        return Err(format!("it is longer than {MAX_LINE_BYTES} bytes"));
    }
    let line = String::from_utf8(bytes).map_err(|_| "it is not text")?;
    Ok((length > 0).then(|| line.trim_end_matches(['\r', '\n']).to_owned()))
}

/// The set that holds just the cell named by `word`.
pub fn cell(word: &str) -> Result<u64, String> {
    match u32::from_str_radix(word, 4) {
        Ok(bit) if word.len() == 3 && !word.starts_with('+') => Ok(1 << bit),
        _ => Err(format!("{} is not a cell", quoted(word))),
    }
}

pub fn stones(word: &str) -> Result<u64, String> {
    match u64::from_str_radix(word, 16) {
        Ok(set) if word.len() == 16 && !word.starts_with('+') => Ok(set),
        _ => Err(format!("{} is not a set of stones in 16 hex digits", quoted(word))),
    }
}

/// The name of the lowest cell in `set`.
pub fn name(set: u64) -> String {
    let bit = set.trailing_zeros();
    format!("{}{}{}", bit / 16, bit / 4 % 4, bit % 4)
}

/// The start of `word`, with nothing in it that a terminal would act on.
pub fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(24).collect::<String>())
}
