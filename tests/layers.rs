//! The folders of `src` are layers, and each uses only those before it.

use std::fs;

use walkdir::WalkDir;

const LAYERS: [&str; 11] = [
    "grid",
    "labyrinth",
    "classic",
    "formats",
    "solver",
    "analysis",
    "puzzles",
    "saves",
    "app",
    "web",
    "cli",
];

/// Returns the first names of the paths that begin with `crate::`, also inside braces.
fn layers_used(code: &str) -> Vec<&str> {
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        let mut starts_path = true;
        for (index, symbol) in path.char_indices() {
            if starts_path && symbol.is_alphabetic() {
                used.extend(path[index..].split(|next: char| !next.is_alphanumeric()).next());
                starts_path = false;
            }
            match symbol {
                '{' => depth += 1,
                '}' => depth -= 1,
                ',' => starts_path = depth == 1,
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    used
}

#[test]
fn paths_are_found_inside_braces() {
    let code =
        "use crate::{app::{cli, web}, grid::Cell};\nlet map = crate::puzzles::standard_map();";
    assert_eq!(layers_used(code), ["app", "grid", "puzzles"]);
}

#[test]
fn no_folder_uses_a_later_one() {
    for (rank, layer) in LAYERS.iter().enumerate() {
        for entry in WalkDir::new(format!("src/{layer}")) {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                for used in layers_used(&fs::read_to_string(&path).unwrap()) {
                    assert!(!LAYERS[rank + 1..].contains(&used), "{} uses {used}", path.display());
                }
            }
        }
    }
}
