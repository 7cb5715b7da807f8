//! This module reads maps and moves from files, arguments and standard input.

use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read},
    path::Path,
};

use encoding_rs::UTF_8;

use super::{Failure, output::remark};
use crate::{
    formats::{
        PackedMap, text,
        text::{Contents, Entry, Fault, Problem},
    },
    labyrinth::TrapRule,
};

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };

/// This is one byte more than a map may have, which is enough to tell that a source is too large.
const READ_LIMIT: u64 = text::MAX_BYTES as u64 + 1;

/// Linux silently drops the rest of a longer line that is typed or pasted into a terminal.
const LONGEST_TERMINAL_LINE: usize = 4_095;

pub struct Loaded {
    pub map: PackedMap,
    pub warnings: Vec<Problem>,
}

/// Reads the map of a file that `number` picks, counting from 1, and reports the map's warnings.
pub fn read_map(
    path: &Path,
    number: Option<usize>,
    trap_rule: Option<TrapRule>,
) -> Result<Loaded, Failure> {
    choose(read_contents(path)?, number, trap_rule)
}

/// Returns the entry's map, or `None` if the map is bad. A given `trap_rule` wins over the text's
/// own rule.
pub fn map_of(entry: &Entry, trap_rule: Option<TrapRule>) -> Option<PackedMap> {
    let mut map = entry.packed(TrapRule::default())?;
    map.puzzle.trap_rule = trap_rule.unwrap_or(map.puzzle.trap_rule);
    Some(map)
}

/// Reads a file, or standard input for `-`.
pub fn read_contents(path: &Path) -> Result<Contents, Failure> {
    let mut bytes = Vec::new();
    let done = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            remark(format_args!("Type or paste a map, then press {END_OF_INPUT}."));
        }
        io::stdin().take(READ_LIMIT).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(READ_LIMIT).read_to_end(&mut bytes))
    };
    done.map_err(|error| Failure::Input(format!("cannot read {}: {error}", path.display())))?;
    Ok(contents_of(&bytes))
}

/// Reads standard input. Whoever sends a size header may be waiting for the answer without ending
/// the input, so on a terminal this stops after the last row.
pub fn read_challenge() -> Result<Loaded, Failure> {
    if !io::stdin().is_terminal() {
        return read_map(Path::new("-"), None, None);
    }
    let mut input = io::stdin().lock().take(READ_LIMIT);
    let mut bytes = Vec::new();
    let unreadable = |error| Failure::Input(format!("cannot read the map: {error}"));
    while input.read_until(b'\n', &mut bytes).map_err(unreadable)? > 0 {
        if text::fills_its_header(&UTF_8.decode(&bytes).0) {
            break;
        }
    }
    choose(contents_of(&bytes), None, None)
}

fn contents_of(bytes: &[u8]) -> Contents {
    if bytes.len() > text::MAX_BYTES {
        return Contents::failed(Fault::TooMuchText.into());
    }
    text::read_all(&UTF_8.decode(bytes).0)
}

pub fn require_separate_sources(map: &Path, moves: &str) -> Result<(), Failure> {
    if map == Path::new("-") && moves == "-" {
        let reason = "the map and the moves cannot both come from standard input";
        return Err(Failure::Input(reason.to_owned()));
    }
    Ok(())
}

/// Returns the argument itself, or the text on standard input if the argument is `-`.
pub fn read_moves(argument: &str) -> Result<String, Failure> {
    if argument != "-" {
        return Ok(argument.to_owned());
    }
    if io::stdin().is_terminal() {
        remark(format_args!("Type or paste the moves, then press {END_OF_INPUT}."));
    }
    let mut bytes = Vec::new();
    match io::stdin().take(READ_LIMIT).read_to_end(&mut bytes) {
        Ok(_)
            if io::stdin().is_terminal()
                && bytes
                    .split(|&byte| byte == b'\n')
                    .any(|line| line.len() >= LONGEST_TERMINAL_LINE) =>
        {
            let reason = "a terminal cuts a line at 4,095 characters, so some of these moves may \
                          be missing: give them as an argument, or from a file with <";
            Err(Failure::Input(reason.to_owned()))
        }
        Ok(length) if length <= text::MAX_BYTES => Ok(UTF_8.decode(&bytes).0.into_owned()),
        Ok(_) => Err(Failure::Input("the moves are over the limit of 1 MB".to_owned())),
        Err(error) => Err(Failure::Input(format!("cannot read the moves: {error}"))),
    }
}

pub fn choose(
    Contents { mut entries, .. }: Contents,
    number: Option<usize>,
    trap_rule: Option<TrapRule>,
) -> Result<Loaded, Failure> {
    let count = entries.len();
    let entry = match number {
        None if count == 1 => entries.remove(0),
        Some(number) if (1..=count).contains(&number) => entries.remove(number - 1),
        Some(number) if count == 1 => {
            return Err(Failure::Input(format!("there is no map {number}: the text holds one")));
        }
        _ => {
            let several = Fault::SeveralMaps(count);
            return Err(Failure::Input(format!(
                "{several}: choose one with --map N, from 1 to {count}, or see them with list"
            )));
        }
    };
    report_warnings(std::slice::from_ref(&entry));
    let errors = || Failure::Input(text::MapErrors(entry.reading.errors.clone()).to_string());
    let map = map_of(&entry, trap_rule).ok_or_else(errors)?;
    Ok(Loaded { map, warnings: entry.reading.warnings })
}

pub fn report_warnings(entries: &[Entry]) {
    for warning in entries.iter().flat_map(|entry| &entry.reading.warnings) {
        remark(format_args!("warning: {warning}"));
    }
}
