//! Small pieces of English.

use std::fmt::Display;

/// `1 move`, `2 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `2 ahead`, `level`, `1 behind`.
pub fn standing(margin: i32) -> String {
    match margin {
        0 => "level".to_owned(),
        1.. => format!("{margin} ahead"),
        _ => format!("{} behind", -margin),
    }
}
