//! One line on a terminal that says what is going on.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
};

use crate::cli::output::show_progress;

/// Wipes its line when dropped. Lines stay short, because one that wraps cannot be wiped.
pub struct StatusLine {
    subject: String,
}

impl StatusLine {
    pub fn new(subject: String) -> Self {
        Self { subject }
    }

    pub fn show(&self, activity: impl Display) {
        show_on_terminal(self.text(activity));
    }

    pub fn text(&self, activity: impl Display) -> String {
        format!("{}: {activity}", self.subject)
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        show_on_terminal("");
    }
}

fn show_on_terminal(text: impl Display) {
    if io::stderr().is_terminal() {
        show_progress(text);
    }
}
