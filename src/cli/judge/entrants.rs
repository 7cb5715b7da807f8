//! This module finds the programs to judge: one with its arguments, or every one in a folder.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use is_executable::IsExecutable;

use super::program::{Program, Supervisor};
use crate::cli::{
    Failure, args,
    output::{counted, printable, remark},
};

pub fn programs<'a>(
    args: &'a args::Judge,
    supervisor: &'a Supervisor,
) -> Result<Vec<Program<'a>>, Failure> {
    let (paths, arguments) = match &args.programs {
        Some(folder) => (executables_in(folder)?, &args.command[..]),
        None => {
            warn_of_a_class(&args.command);
            (vec![PathBuf::from(&args.command[0])], &args.command[1..])
        }
    };
    Ok(paths
        .into_iter()
        .map(|path| Program { path, arguments, timeout: args.timeout, supervisor })
        .collect())
}

fn executables_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let name = printable(&folder.to_string_lossy());
    let paths: Result<Vec<_>, _> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths =
        paths.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    paths.retain(|path| {
        path.file_name().is_some_and(|file_name| !file_name.as_encoded_bytes().starts_with(b"."))
    });
    alphanumeric_sort::sort_path_slice(&mut paths);
    let (programs, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| is_program(path));
    if programs.is_empty() {
        return Err(Failure::Input(format!(
            "{name} holds no executable file: compile the programs into it first"
        )));
    }
    if let Some(first) = others.first().map(|path| printable(&path.to_string_lossy())) {
        remark(format_args!(
            "warning: skipped {} that cannot be run, such as {first}",
            counted(others.len(), "item")
        ));
    }
    Ok(programs)
}

/// Warns if the command looks like a whole class of programs. This is not an error, because one
/// program can be meant to start another.
fn warn_of_a_class(command: &[OsString]) {
    if command.len() > 1 && command.iter().all(|word| is_program(Path::new(word))) {
        let first = Path::new(&command[0]);
        let parent = first.parent().filter(|parent| !parent.as_os_str().is_empty());
        let folder = parent.unwrap_or(Path::new("."));
        let [first, folder] = [first, folder].map(|path| printable(&path.to_string_lossy()));
        remark(format_args!(
            "warning: only {first} is judged, and the other programs are its arguments. \
             To judge them all, use --programs {folder}"
        ));
    }
}

fn is_program(path: &Path) -> bool {
    path.is_file() && path.is_executable()
}
