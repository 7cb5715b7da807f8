//! This module makes edits of the text, and keeps the versions that they leave behind.

use super::{Editor, Event, history::Run};
use crate::app::{
    Context,
    input::has_too_many_lines,
    own_maps::{self, versions},
};

/// A difference is the part of a text that an edit took out, and what the edit put in its place.
struct Difference<'a> {
    removed: &'a str,
    inserted: &'a str,
}

impl Editor {
    pub(super) fn type_text(&mut self, text: &str, context: &Context) -> Option<Event> {
        if has_too_many_lines(text) {
            return Some(Event::TooManyLines);
        }
        if self.stored(context).is_some_and(|map| versions::is_left_alone(&map, context)) {
            self.open.history.end_run();
        }
        let old = self.open.map().clone();
        let text = own_maps::with_plain_line_ends(text);
        let difference = Difference::between(&old.text, &text);
        let run = difference.run();
        let removes_several = difference.removed.chars().count() > 1;
        let begins_step = run.is_none_or(|run| !self.open.history.is_in(run));
        self.open.set_text(text, run);

        // A map can be typed and erased again without any pause that would keep it.
        if (removes_several && begins_step || self.open.map().is_blank())
            && let Some(map) = self.open.history.map_before_last_step()
        {
            self.keep_version(map, context);
        }
        None
    }
}

impl<'a> Difference<'a> {
    fn between(old: &'a str, new: &'a str) -> Self {
        let start = shared_bytes(old.chars(), new.chars());
        let (old, new) = (&old[start..], &new[start..]);
        let end = shared_bytes(old.chars().rev(), new.chars().rev());
        Self { removed: &old[..old.len() - end], inserted: &new[..new.len() - end] }
    }

    /// Returns the run that this edit joins. Single keys and erasures join a run, while a paste or
    /// a new line is a step of its own.
    fn run(&self) -> Option<Run> {
        match self.inserted.chars().count() {
            0 => Some(Run::Erasing),
            1 if self.inserted != "\n" && self.removed.chars().count() <= 1 => Some(Run::Typing),
            _ => None,
        }
    }
}

/// Counts the bytes that two texts have in common before they first differ.
fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(same, _)| same.len_utf8()).sum()
}
