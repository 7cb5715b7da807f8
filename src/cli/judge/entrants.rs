//! This module finds the programs to judge: one with its arguments, or those of a class.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use is_executable::IsExecutable;

use super::{
    compiler, names,
    program::{Program, Supervisor},
    runs::in_parallel,
};
use crate::cli::{
    Failure, args,
    output::{counted, remark},
};

/// An entry is what one student handed in.
enum Entry {
    Executable(PathBuf),
    Sources { name: OsString, files: Vec<PathBuf> },
}

/// Returns the programs. Those that are handed in as source are compiled into `build_folder`.
pub fn programs<'a>(
    args: &'a args::Judge,
    supervisor: &'a Supervisor,
    build_folder: &Path,
    jobs: usize,
) -> Result<Vec<Program<'a>>, Failure> {
    let program = |path: PathBuf, arguments| Program {
        name: names::shown(path.file_name().unwrap_or(path.as_os_str())),
        path,
        is_isolated: args.programs.is_some(),
        compile_error: None,
        arguments,
        timeout: args.timeout,
        supervisor,
    };
    let Some(folder) = &args.programs else {
        warn_of_a_class(&args.command);
        return Ok(vec![program(PathBuf::from(&args.command[0]), &args.command[1..])]);
    };
    let entries = entries_in(folder)?;
    let build = |index: usize| match &entries[index] {
        Entry::Executable(path) => Ok(program(path.clone(), &args.command)),
        Entry::Sources { name, files } => {
            let output = build_folder.join(format!("program{index}{EXE_SUFFIX}"));
            let compile_error = compiler::compile(files, &output, supervisor)?;
            Ok(Program {
                name: names::shown(name),
                compile_error,
                ..program(output, &args.command)
            })
        }
    };
    in_parallel(entries.len(), jobs, build)?.into_iter().collect()
}

fn entries_in(folder: &Path) -> Result<Vec<Entry>, Failure> {
    let name = names::shown(folder);
    let listed: Result<Vec<_>, _> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let mut listed =
        listed.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    listed.retain(|name| !names::is_hidden(name));
    listed.sort_by(|one, other| names::compare(one, other));

    let mut entries = Vec::new();
    let mut skipped = Vec::new();
    for path in listed.iter().map(|name| folder.join(name)) {
        match entry_at(&path) {
            Some(entry) => entries.push(entry),
            None => skipped.push(path),
        }
    }
    if entries.is_empty() {
        return Err(Failure::Input(format!("{name} holds no executable file and no C file")));
    }
    if let Some(first) = skipped.first().map(names::shown) {
        let count = counted(skipped.len(), "item");
        remark(format_args!("warning: skipped {count} that cannot be run, such as {first}"));
    }
    Ok(entries)
}

fn entry_at(path: &Path) -> Option<Entry> {
    if is_program(path) {
        return Some(Entry::Executable(path.to_owned()));
    }
    let files = compiler::sources(path);
    let name = if path.is_dir() { path.file_name()? } else { path.file_stem()? };
    // A C file that lies beside its own program is not entered a second time.
    let mut compiled = name.to_owned();
    compiled.push(EXE_SUFFIX);
    let is_new = !files.is_empty() && !is_program(&path.with_file_name(compiled));
    is_new.then(|| Entry::Sources { name: name.to_owned(), files })
}

/// Warns if the command looks like a whole class of programs. This is not an error, because one
/// program can be meant to start another.
fn warn_of_a_class(command: &[OsString]) {
    if command.len() > 1 && command.iter().all(|word| is_program(Path::new(word))) {
        let first = Path::new(&command[0]);
        let parent = first.parent().filter(|parent| !parent.as_os_str().is_empty());
        let folder = parent.unwrap_or(Path::new("."));
        let [first, folder] = [first, folder].map(names::shown);
        remark(format_args!(
            "warning: only {first} is judged, and the other programs are its arguments. \
             To judge them all, use --programs {folder}"
        ));
    }
}

/// A C file is never a program, although a memory stick marks every file as executable.
fn is_program(path: &Path) -> bool {
    let is_executable = path.is_executable() || cfg!(windows) && has_windows_header(path);
    path.is_file() && is_executable && !compiler::is_source(path)
}

/// A compiler adds no `.exe` to a name with a dot in it, such as `mario.rossi`.
fn has_windows_header(path: &Path) -> bool {
    let mut header = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header == *b"MZ"
}
