//! Knows the formats of Go servers that are not read, so that a refusal can name them.

use langkah_core::message;
use langkah_core::text::Lines;
use langkah_runtime::record::{Entry, Item, Items};

use crate::Go;

/// The name of a file's format, if it is one of them.
pub fn format_of(head: &[u8]) -> Option<&'static str> {
    let lines: Vec<_> = Lines::new(head).filter_map(|(_, line)| line.ok()).take(60).collect();
    let has_line = |start: &str| lines.iter().any(|line| line.trim_start().starts_with(start));
    // Twelve lines of details, and then moves such as `PMABBQEEQ`.
    let is_ngf_move = |line: &String| {
        line.starts_with("PM")
            && line.trim_end().len() == 9
            && matches!(line.as_bytes()[4], b'B' | b'W')
    };
    match () {
        () if has_line("(;") => None,
        () if has_line("\\HS") || has_line("\\GS") => Some("GIB (Tygem)"),
        () if has_line("[Header]") || has_line("Ver=UG") => Some("UGF (Pandanet)"),
        () if lines.iter().any(is_ngf_move) => Some("NGF (WBaduk)"),
        () => None,
    }
}

/// One error for the whole file.
pub fn refuse(head: &[u8]) -> Items<'static, Go> {
    let problem = message!("go-foreign-format", format = format_of(head).unwrap_or_default());
    Box::new(std::iter::once(Item::Game(Entry::failed(problem))))
}
