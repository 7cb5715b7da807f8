//! Runs a program in a process group of its own, and leaves none of that group behind.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    flag,
    low_level::emulate_default_handler,
};

/// The terminal's Ctrl-C does not reach another group. So while one runs, a signal that would end
/// this process is held back until the group is gone.
pub struct Supervisor {
    is_idle: Arc<AtomicBool>,
    /// Zero for none.
    held_signal: Arc<AtomicUsize>,
}

/// Dropping it ends it too.
pub struct Group<'a> {
    leader: Child,
    is_reaped: bool,
    hold: SignalHold<'a>,
}

struct SignalHold<'a>(&'a Supervisor);

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let (is_idle, held_signal) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&held_signal), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
        }
        Ok(Self { is_idle, held_signal })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Group<'_>> {
        let hold = SignalHold::begin(self);
        Ok(Group { leader: command.process_group(0).spawn()?, is_reaped: false, hold })
    }
}

impl Group<'_> {
    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    /// The leader has exited, or this process has been told to.
    pub fn should_end(&mut self) -> bool {
        // While the leader is not reaped, no other process can take the group's number.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let is_running = matches!(waitid(WaitId::Pid(self.id()), peek), Ok(None));
        !is_running || self.hold.signal().is_some()
    }

    pub fn end(mut self) -> io::Result<ExitStatus> {
        self.kill_and_reap()
    }

    fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        kill_process_group(self.id(), Signal::KILL).ok();
        // The leader may have moved to another group.
        self.leader.kill().ok();
        self.is_reaped = true;
        self.leader.wait()
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.leader)
    }
}

impl Drop for Group<'_> {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill_and_reap().ok();
        }
    }
}

impl<'a> SignalHold<'a> {
    fn begin(supervisor: &'a Supervisor) -> Self {
        supervisor.is_idle.store(false, SeqCst);
        Self(supervisor)
    }

    fn signal(&self) -> Option<i32> {
        Some(self.0.held_signal.load(SeqCst) as i32).filter(|&signal| signal != 0)
    }
}

impl Drop for SignalHold<'_> {
    fn drop(&mut self) {
        self.0.is_idle.store(true, SeqCst);
        if let Some(signal) = self.signal() {
            emulate_default_handler(signal).ok();
        }
    }
}
