//! This module runs a program that may do anything, within limits of time and output.
//!
//! `group` starts the program and ends its whole process group, and `capture` collects its output.

mod capture;
mod group;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::ChildWrapper;

use self::capture::Capture;
pub use self::group::Supervisor;
use crate::cli::output::printable;

pub const MAX_OUTPUT_MB: usize = 1;
/// Standard error has a more generous limit, because debugging output belongs there.
pub const MAX_ERROR_MB: usize = 16;

const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// The pipes get this long to close. Only a process that left the group keeps them open.
const DRAIN_TIME: Duration = Duration::from_secs(1);

pub struct Program<'a> {
    /// The name is safe to print.
    pub name: String,
    pub path: PathBuf,
    /// Each run gets an empty folder of its own, so that programs cannot disturb each other.
    pub is_isolated: bool,
    /// The program did not compile, and this is what the compiler said.
    pub compile_error: Option<String>,
    pub arguments: &'a [OsString],
    pub timeout: Duration,
    pub supervisor: &'a Supervisor,
}

pub struct Run {
    pub termination: Termination,
    pub time: Duration,
    /// `output` and `errors` are stripped of colours and other terminal commands.
    pub output: String,
    pub errors: String,
    pub raw_output: String,
}

#[derive(Clone)]
pub enum Termination {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
    /// The program could not be started, and the text says why.
    NeverStarted(String),
    /// The text is what the compiler said.
    NotCompiled(String),
}

impl Program<'_> {
    pub fn run(&self, input: String) -> Run {
        let outcome = match &self.compile_error {
            Some(error) => Err(Termination::NotCompiled(error.clone())),
            None => self
                .try_run(input)
                .map_err(|error| Termination::NeverStarted(self.cannot_run(&error))),
        };
        outcome.unwrap_or_else(|termination| Run {
            termination,
            time: Duration::ZERO,
            output: String::new(),
            errors: String::new(),
            raw_output: String::new(),
        })
    }

    fn try_run(&self, input: String) -> io::Result<Run> {
        let folder = self.is_isolated.then(tempfile::tempdir).transpose()?;
        let mut command = Command::new(&self.path);
        if let Some(folder) = &folder {
            command = Command::new(std::path::absolute(&self.path)?);
            command.current_dir(folder);
        }
        command.args(self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let ((pipes, ended_in_time, time), status) = self.supervisor.run(command, |group| {
            let began = Instant::now();
            let pipes = connect(group, input)?;
            let ended_in_time = wait_until(self.timeout, || {
                // Only the leader counts. The group as a whole may never end by itself.
                !matches!(group.inner_mut().try_wait(), Ok(None))
                    || self.supervisor.signal().is_some()
                    || pipes.iter().any(Capture::has_overflowed)
            });
            Ok((pipes, ended_in_time, began.elapsed()))
        })?;
        wait_until(DRAIN_TIME, || pipes.iter().all(Capture::is_closed));
        let termination = if pipes.iter().any(Capture::has_overflowed) {
            Termination::Flooded
        } else if ended_in_time {
            Termination::Exited(status)
        } else {
            Termination::TimedOut(self.timeout)
        };
        let [raw_output, raw_errors] = pipes.map(|pipe| pipe.text());
        let [output, errors] =
            [&raw_output, &raw_errors].map(|raw| anstream::adapter::strip_str(raw).to_string());
        Ok(Run { termination, time, output, errors, raw_output })
    }

    fn cannot_run(&self, error: &io::Error) -> String {
        let name = printable(&self.path.to_string_lossy());
        let is_only_here = self.path.parent() == Some(Path::new("")) && self.path.is_file();
        let advice = match error.kind() {
            io::ErrorKind::NotFound if is_only_here => format!("; try ./{name}"),
            _ => String::new(),
        };
        format!("cannot run {name}: {error}{advice}")
    }
}

/// Feeds `input` to the child, and captures its standard output and standard error. Each pipe gets
/// a thread, since the program may use them in any order, or not at all.
fn connect(child: &mut dyn ChildWrapper, input: String) -> io::Result<[Capture; 2]> {
    let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        unreachable!("all three streams are piped")
    };
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()).ok())?;
    Ok([Capture::start(stdout, MAX_OUTPUT_MB << 20)?, Capture::start(stderr, MAX_ERROR_MB << 20)?])
}

/// Waits until `is_done` returns true. Returns false if the time ran out first.
fn wait_until(time: Duration, mut is_done: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !is_done() {
        if began.elapsed() >= time {
            return false;
        }
        thread::sleep(POLL_INTERVAL);
    }
    true
}
