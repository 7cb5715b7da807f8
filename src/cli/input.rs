use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use super::Failure;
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
            eprintln!("Type or paste a map, then press Ctrl+D.");
        }
        io::stdin().take(READ_LIMIT).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(READ_LIMIT).read_to_end(&mut bytes))
    };
    done.map_err(|error| Failure::Input(format!("cannot read {}: {error}", path.display())))?;
    load(&bytes)
}

fn load(bytes: &[u8]) -> Result<Loaded, Failure> {
    let reading = text::read_bytes(bytes);
    let warnings: Vec<String> = reading.warnings.iter().map(ToString::to_string).collect();
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let map =
        reading.map.ok_or_else(|| Failure::Input(text::MapErrors(reading.errors).to_string()))?;
    Ok(Loaded { map, warnings })
}
