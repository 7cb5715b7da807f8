//! This module gathers the maps to judge a program on, from files, packs and folders.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use serde::Serialize;
use walkdir::WalkDir;

use super::names;
use crate::{
    cli::{
        Failure, input,
        output::{printable, remark},
    },
    formats::text::Entry,
    labyrinth::{Puzzle, TrapRule},
};

/// A case is one map to judge a program on. Its place and its name are safe to print.
#[derive(Clone)]
pub struct Case {
    /// This is the path of the file, followed for a map of a pack by `#` and its number.
    pub place: String,
    pub name: Option<String>,
    pub puzzle: Puzzle,
}

#[derive(Serialize)]
pub struct BadMap {
    map: String,
    errors: Vec<String>,
}

/// Reads the maps at `paths`, and reports each bad map on the way. Without a `trap_rule`, each map
/// keeps its own rule.
pub fn gather(paths: &[PathBuf], trap_rule: Option<TrapRule>) -> (Vec<Case>, Vec<BadMap>) {
    let mut found = Found { trap_rule, cases: Vec::new(), bad_maps: Vec::new() };
    for path in paths {
        if path.is_dir() {
            found.add_folder(path);
        } else {
            found.add_file(path, read_entries(path));
        }
    }
    (found.cases, found.bad_maps)
}

struct Found {
    trap_rule: Option<TrapRule>,
    cases: Vec<Case>,
    bad_maps: Vec<BadMap>,
}

impl Found {
    fn add_folder(&mut self, folder: &Path) {
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .follow_links(true)
            .sort_by(|one, other| names::compare(one.file_name(), other.file_name()));
        for entry in walk.into_iter().filter_entry(|entry| !names::is_hidden(entry.file_name())) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => self.add_file_of_folder(entry.path()),
                Ok(_) => {}
                Err(error) => {
                    let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                    self.add_bad_map(names::shown(error.path().unwrap_or(folder)), [cause]);
                }
            }
        }
    }

    /// Source code and notes often lie among the maps, so only a `.txt` file has to hold one.
    fn add_file_of_folder(&mut self, path: &Path) {
        let pack = read_entries(path);
        let is_text =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let has_no_map = |pack: &Vec<Entry>| pack.iter().all(|entry| entry.reading.map.is_none());
        if !is_text && pack.as_ref().is_ok_and(has_no_map) {
            remark(format_args!("warning: {}: skipped, as it holds no map", names::shown(path)));
        } else {
            self.add_file(path, pack);
        }
    }

    fn add_file(&mut self, path: &Path, pack: Result<Vec<Entry>, Failure>) {
        let file = names::shown(path);
        match pack {
            Ok(entries) => {
                let is_pack = entries.len() > 1;
                for (number, entry) in (1..).zip(entries) {
                    let place = if is_pack { format!("{file}#{number}") } else { file.clone() };
                    self.add_entry(place, entry);
                }
            }
            Err(Failure::Input(cause) | Failure::Route(cause)) => self.add_bad_map(file, [cause]),
        }
    }

    fn add_entry(&mut self, place: String, entry: Entry) {
        for warning in &entry.reading.warnings {
            remark(format_args!("warning: {place}: {warning}"));
        }
        match input::map_of(&entry, self.trap_rule) {
            Some(map) => self.cases.push(Case { place, name: entry.name, puzzle: map.puzzle }),
            None => self.add_bad_map(place, entry.reading.errors),
        }
    }

    fn add_bad_map(&mut self, place: String, errors: impl IntoIterator<Item = impl ToString>) {
        let errors: Vec<_> =
            errors.into_iter().map(|error| printable(&error.to_string())).collect();
        for error in &errors {
            remark(format_args!("error: {place}: {error}"));
        }
        self.bad_maps.push(BadMap { map: place, errors });
    }
}

fn read_entries(path: &Path) -> Result<Vec<Entry>, Failure> {
    Ok(input::read_contents(path)?.entries)
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{} ({name})", self.place),
            None => f.write_str(&self.place),
        }
    }
}
