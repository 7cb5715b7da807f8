//! This module shows the progress of a long command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Returns one line on a terminal that says what is going on. The line is wiped when dropped.
pub fn status_line(subject: impl Into<String>) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix}: {wide_msg}").expect("the template is valid");
    let line = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    line.with_prefix(subject.into())
}
