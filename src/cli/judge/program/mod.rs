//! Running a program that may do anything, within limits of time and output.

mod capture;
mod group;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::ChildWrapper;

use self::{capture::Capture, group::Supervisor};
use crate::cli::{Failure, output::printable};

pub const MAX_OUTPUT_MB: usize = 1;
/// More generous, because this is where debugging output belongs.
pub const MAX_ERROR_MB: usize = 16;

const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// How long to wait for the pipes to close. Only a process that left the group keeps them open.
const DRAIN_TIME: Duration = Duration::from_secs(1);

pub struct Program<'a> {
    path: &'a Path,
    arguments: &'a [OsString],
    timeout: Duration,
    supervisor: Supervisor,
}

pub struct Run {
    pub termination: Termination,
    /// Both without colours and other terminal commands.
    pub output: String,
    pub errors: String,
}

#[derive(Clone, Copy)]
pub enum Termination {
    Exited(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self, Failure> {
        let (path, arguments) = command.split_first().expect("clap requires a program");
        let supervisor = Supervisor::new()
            .map_err(|error| Failure::Input(format!("cannot watch for Ctrl-C: {error}")))?;
        Ok(Self { path: Path::new(path), arguments, timeout, supervisor })
    }

    pub fn run(&self, input: String) -> Result<Run, Failure> {
        self.try_run(input).map_err(|error| self.cannot_run(&error))
    }

    fn try_run(&self, input: String) -> io::Result<Run> {
        let mut command = Command::new(self.path);
        command.args(self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let ((pipes, ended_in_time), status) = self.supervisor.run(command, |group| {
            let pipes = connect(group, input)?;
            let ended_in_time = wait_until(self.timeout, || {
                !matches!(group.try_wait(), Ok(None))
                    || self.supervisor.signal().is_some()
                    || pipes.iter().any(Capture::has_overflowed)
            });
            Ok((pipes, ended_in_time))
        })?;
        wait_until(DRAIN_TIME, || pipes.iter().all(Capture::is_closed));
        let termination = if pipes.iter().any(Capture::has_overflowed) {
            Termination::Flooded
        } else if ended_in_time {
            Termination::Exited(status)
        } else {
            Termination::TimedOut(self.timeout)
        };
        let [output, errors] = pipes.map(|pipe| pipe.text());
        Ok(Run { termination, output, errors })
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        let name = printable(&self.path.to_string_lossy());
        let is_only_here = self.path.parent() == Some(Path::new("")) && self.path.is_file();
        let advice = match error.kind() {
            io::ErrorKind::NotFound if is_only_here => format!("; try ./{name}"),
            _ => String::new(),
        };
        Failure::Input(format!("cannot run {name}: {error}{advice}"))
    }
}

/// Each pipe gets a thread, since the program may use them in any order, or not at all.
fn connect(child: &mut dyn ChildWrapper, input: String) -> io::Result<[Capture; 2]> {
    let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        unreachable!("all three streams are piped")
    };
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()).ok())?;
    Ok([Capture::start(stdout, MAX_OUTPUT_MB << 20)?, Capture::start(stderr, MAX_ERROR_MB << 20)?])
}

/// False if the time ran out first.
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
