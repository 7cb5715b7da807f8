//! Runs a program in a process group (on Windows, a job), and leaves none of that group behind.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::{consts, flag, low_level::emulate_default_handler};

#[cfg(unix)]
const ENDING_SIGNALS: &[i32] = &[consts::SIGHUP, consts::SIGINT, consts::SIGQUIT, consts::SIGTERM];
#[cfg(windows)]
const ENDING_SIGNALS: &[i32] = consts::TERM_SIGNALS;

/// The terminal's Ctrl-C does not reach another group. So while one runs, a signal that would end
/// this process is held back until the group is gone.
pub struct Supervisor {
    is_idle: Arc<AtomicBool>,
    /// Zero for none.
    held_signal: Arc<AtomicUsize>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let (is_idle, held_signal) = (Arc::new(AtomicBool::new(true)), Arc::default());
        for &signal in ENDING_SIGNALS {
            flag::register_usize(signal, Arc::clone(&held_signal), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&is_idle))?;
        }
        Ok(Self { is_idle, held_signal })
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

        self.is_idle.store(false, SeqCst);
        let outcome = command.spawn().and_then(|mut group| {
            let watched = watch(&mut *group);
            group.start_kill().ok();
            // A leader that still runs may have moved to another group.
            if matches!(group.try_wait(), Ok(None)) {
                group.inner_mut().start_kill().ok();
            }
            let status = group.wait()?;
            Ok((watched?, status))
        });
        self.is_idle.store(true, SeqCst);
        self.signal().map(emulate_default_handler);
        outcome
    }

    /// The signal that is being held back.
    pub fn signal(&self) -> Option<i32> {
        Some(self.held_signal.load(SeqCst) as i32).filter(|&signal| signal != 0)
    }
}
