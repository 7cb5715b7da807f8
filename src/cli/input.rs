use std::{
    fs::File,
    io::{self, BufRead, IsTerminal, Read},
    path::Path,
};

use super::{Failure, output::remark};
use crate::labyrinth::{Map, text};

/// One byte more than a map may have: enough to tell that a source is too large.
const READ_LIMIT: u64 = text::MAX_BYTES as u64 + 1;

pub struct Loaded {
    pub map: Map,
    pub warnings: Vec<String>,
}

/// Reads a file, or standard input for `-`, and reports its warnings.
pub fn read_map(path: &Path) -> Result<Loaded, Failure> {
    let mut bytes = Vec::new();
    let done = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            remark("Type or paste a map, then press Ctrl+D.");
        }
        io::stdin().take(READ_LIMIT).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(READ_LIMIT).read_to_end(&mut bytes))
    };
    done.map_err(|error| Failure::Input(format!("cannot read {}: {error}", path.display())))?;
    load(&bytes)
}

/// Reads standard input. Whoever sends a size header may be waiting for the answer without ending
/// the input, so on a terminal this stops after the last row.
pub fn read_challenge() -> Result<Loaded, Failure> {
    if !io::stdin().is_terminal() {
        return read_map(Path::new("-"));
    }
    let (mut input, mut bytes) = (io::stdin().lock().take(READ_LIMIT), Vec::new());
    let unreadable = |error| Failure::Input(format!("cannot read the map: {error}"));
    while input.read_until(b'\n', &mut bytes).map_err(unreadable)? > 0 {
        if text::fills_its_header(&text::decode(&bytes)) {
            break;
        }
    }
    load(&bytes)
}

/// The argument itself, or standard input for `-`.
pub fn read_moves(argument: &str) -> Result<String, Failure> {
    if argument != "-" {
        return Ok(argument.to_owned());
    }
    if io::stdin().is_terminal() {
        remark("Type or paste the moves, then press Ctrl+D.");
    }
    let mut bytes = Vec::new();
    match io::stdin().take(READ_LIMIT).read_to_end(&mut bytes) {
        Ok(length) if length <= text::MAX_BYTES => Ok(text::decode(&bytes).to_string()),
        Ok(_) => Err(Failure::Input("the moves are over the limit of 1 MB".to_owned())),
        Err(error) => Err(Failure::Input(format!("cannot read the moves: {error}"))),
    }
}

fn load(bytes: &[u8]) -> Result<Loaded, Failure> {
    let reading = text::read_bytes(bytes);
    let warnings: Vec<String> = reading.warnings.iter().map(ToString::to_string).collect();
    warnings.iter().for_each(|warning| remark(format_args!("warning: {warning}")));
    let map =
        reading.map.ok_or_else(|| Failure::Input(text::MapErrors(reading.errors).to_string()))?;
    Ok(Loaded { map, warnings })
}
