//! The report is a folder for a teacher to keep and hand back.
//!
//! `pages` writes one page for the class and one for each program, with a `picture` of each route.
//! `workbook` writes the ranking as a spreadsheet.

mod pages;
mod picture;
mod workbook;

use std::{fs, path::Path};

use super::{names, ranking::RankedProgram};
use crate::cli::Failure;

const MOST_NAME_CHARACTERS: usize = 40;

/// Makes the folder, so that a bad path is refused before the programs run.
pub fn prepare(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))
}

pub fn write(folder: &Path, ranking: &[RankedProgram]) -> Result<(), Failure> {
    let save = |name: &str, contents: &[u8]| {
        let path = folder.join(name);
        fs::write(&path, contents).map_err(|error| cannot_write(&path, error))
    };
    let page_names = page_names(ranking);
    for (ranked, name) in ranking.iter().zip(&page_names) {
        save(name, pages::of_program(ranked).into_string().as_bytes())?;
    }
    save("index.html", pages::of_class(ranking, &page_names).into_string().as_bytes())?;
    let workbook = workbook::ranking(ranking).map_err(|error| cannot_write(folder, error))?;
    save("ranking.xlsx", &workbook)
}

/// Returns a file name for each program's page, which is safe and distinct on any file system.
fn page_names(ranking: &[RankedProgram]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for ranked in ranking {
        let symbols = ranked.program.chars().take(MOST_NAME_CHARACTERS);
        let safe = symbols.map(|symbol| if symbol.is_alphanumeric() { symbol } else { '-' });
        let stem = String::from_iter(safe).to_lowercase();
        let mut name = format!("program-{stem}.html");
        for copy in 2.. {
            if !names.contains(&name) {
                break;
            }
            name = format!("program-{stem}-{copy}.html");
        }
        names.push(name);
    }
    names
}

fn cannot_write(path: &Path, error: impl std::error::Error) -> Failure {
    Failure::Input(format!("cannot write {}: {error}", names::shown(path)))
}
