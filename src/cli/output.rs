//! This module writes to readers that may have gone, as `head` does. `println!` and its kin would
//! panic then.

use std::{
    fmt::Display,
    io::{self, Write},
};

use super::Failure;
use crate::formats::text::{Visibility, visibility};

/// Writes a line of the result to standard output.
pub fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Makes someone else's text safe to print, by escaping the characters that would command a
/// terminal or reorder the line.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for symbol in text.chars() {
        if visibility(symbol) == Visibility::Control {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Returns a count with its noun, such as `1 coin` or `2 coins`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
