//! The names of files, as the judge orders and prints them.

use std::{cmp::Ordering, ffi::OsStr};

use crate::cli::output::printable;

/// Puts `map2` before `map10`. The order is total, even among names that are not valid text.
pub fn compare(one: &OsStr, other: &OsStr) -> Ordering {
    alphanumeric_sort::compare_str(one.to_string_lossy(), other.to_string_lossy())
        .then(one.cmp(other))
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

pub fn shown(name: impl AsRef<OsStr>) -> String {
    printable(&name.as_ref().to_string_lossy())
}
