//! This module runs a program in a process group (on Windows, a job), and leaves none of that group
//! behind.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::{consts, flag, low_level::emulate_default_handler};

#[cfg(unix)]
const ENDING_SIGNALS: &[i32] = &[consts::SIGHUP, consts::SIGINT, consts::SIGQUIT, consts::SIGTERM];
#[cfg(windows)]
const ENDING_SIGNALS: &[i32] = consts::TERM_SIGNALS;

/// The supervisor starts and ends the groups. The terminal's Ctrl-C does not reach another group,
/// so while any group runs, a signal that would end this process is held back until all are gone.
pub struct Supervisor {
    running: Mutex<usize>,
    is_idle: Arc<AtomicBool>,
    /// This is the number of the signal that is held back, or zero if there is none.
    held_signal: Arc<AtomicUsize>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let is_idle = Arc::new(AtomicBool::new(true));
        let held_signal = Arc::default();
        for &signal in ENDING_SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            flag::register_usize(signal, Arc::clone(&held_signal), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
        }
        Ok(Self { running: Mutex::new(0), is_idle, held_signal })
    }

    /// Starts `command`, and ends its whole group once `watch` has returned.
    pub fn run<T>(
        &self,
        command: Command,
        watch: impl FnOnce(&mut dyn ChildWrapper) -> io::Result<T>,
    ) -> io::Result<(T, ExitStatus)> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        self.count(1);
        let outcome = command.spawn().and_then(|mut group| {
            let watched = watch(&mut *group);
            group.start_kill().ok();
            // A leader that still runs may have moved to another group.
            if matches!(group.inner_mut().try_wait(), Ok(None)) {
                group.inner_mut().start_kill().ok();
            }
            let status = group.wait()?;
            Ok((watched?, status))
        });
        self.count(-1);
        // The last group to go ends this process, and until then no other may start.
        while self.signal().is_some() {
            thread::park();
        }
        outcome
    }

    fn count(&self, change: isize) {
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        *running = running.saturating_add_signed(change);
        self.is_idle.store(*running == 0, SeqCst);
        if let Some(signal) = self.signal()
            && *running == 0
        {
            emulate_default_handler(signal).ok();
        }
    }

    /// Returns the signal that is being held back.
    pub fn signal(&self) -> Option<i32> {
        Some(self.held_signal.load(SeqCst) as i32).filter(|&signal| signal != 0)
    }
}

/// Returns whether the signal is ignored, as the hang-up is under `nohup`. Installing a handler
/// would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe crate reads a signal's disposition")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeroes is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn is_ignored(_signal: i32) -> bool {
    false
}
