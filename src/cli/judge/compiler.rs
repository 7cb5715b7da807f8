//! This module compiles a student's C files with the system's compiler.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use walkdir::WalkDir;

use super::{
    names,
    program::{Program, Supervisor, Termination},
    transcript::quote,
};
use crate::cli::Failure;

const TIME_LIMIT: Duration = Duration::from_secs(120);
const MOST_ERROR_LINES: usize = 5;

/// Returns the C file at `path`, or all of those in that folder.
pub fn sources(path: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| !names::is_hidden(entry.file_name())).flatten();
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    files.filter(|file| is_source(file)).collect()
}

pub fn is_source(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("c"))
}

/// Compiles `sources` to `output`. Returns what the compiler said if it refused them.
pub fn compile(
    sources: &[PathBuf],
    output: &Path,
    supervisor: &Supervisor,
) -> Result<Option<String>, Failure> {
    let mut arguments = Vec::from(["-O2", "-x", "c"].map(OsString::from));
    // The dot keeps a relative path from being read as an option.
    arguments.extend(sources.iter().map(|source| Path::new(".").join(source).into()));
    arguments.extend(["-lm".into(), "-o".into(), output.into()]);
    let default = if cfg!(windows) { "gcc" } else { "cc" };
    let compiler = Program {
        name: String::new(),
        path: env::var_os("CC").unwrap_or(default.into()).into(),
        is_isolated: false,
        compile_error: None,
        arguments: &arguments,
        timeout: TIME_LIMIT,
        supervisor,
    };
    let run = compiler.run(String::new());
    match run.termination {
        Termination::Exited(status) if status.success() => Ok(None),
        Termination::NeverStarted(reason) => {
            Err(Failure::Input(format!("{reason}. Set CC to a C compiler")))
        }
        Termination::TimedOut(_) => Ok(Some("The compiler did not finish in time.".to_owned())),
        _ => Ok(Some(first_error(&run.errors))),
    }
}

/// Skips the warnings before the first error, whether the compiler's or the linker's.
fn first_error(errors: &str) -> String {
    let is_error = |line: &str| {
        ["error", "undefined", "multiple definition"].iter().any(|word| line.contains(word))
    };
    let first = errors.lines().position(is_error).unwrap_or(0);
    Vec::from_iter(errors.lines().skip(first).take(MOST_ERROR_LINES).map(quote)).join("\n")
}
