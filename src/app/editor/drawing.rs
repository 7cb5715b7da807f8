//! This module makes edits of the picture: it uses the tools, resizes, and copies and pastes cells.

use super::{Action, Editor, Event, history::Run, tools};
use crate::{
    app::{
        Context, drawing,
        drawing::{Clip, Drawing},
        inbox,
        viewport::Intent,
    },
    formats::text,
    grid::{Cell, Position, Size},
};

impl Editor {
    /// Returns the action for a paste outside the text box, which fills an empty map or floats on
    /// the picture. A whole map is left to the inbox, unless it was copied from the picture.
    pub fn action_for_paste(&self, text: String) -> Option<Action> {
        let is_own = self.own_clip(&text).is_some() && self.open.canvas().is_some();
        if self.dialog.is_some() || !is_own && inbox::is_whole(&text) {
            None
        } else if self.open.map().is_blank() {
            Some(Action::Type(text))
        } else {
            self.open.canvas().map(|_| Action::Paste(Some(text)))
        }
    }

    /// Returns the selected cells as they go on the system's clipboard.
    pub fn selected_rows(&self) -> Option<String> {
        Some(rows_of(&self.open.drawing()?.copied()?)).filter(|_| self.dialog.is_none())
    }

    pub(super) fn use_tool(&mut self, action: tools::Action, context: &Context) -> Option<Event> {
        if matches!(action, tools::Action::Use(Intent::Retract)) {
            self.open.retract_stroke();
        } else if !action.continues_stroke() {
            self.open.history.end_run();
        }
        let drawn = self.tools.apply(action, &self.open.drawing()?)?;
        self.draw(drawn, Some(Run::Stroke), context)
    }

    pub(super) fn resize(
        &mut self,
        size: impl FnOnce(Size) -> Size,
        context: &Context,
    ) -> Vec<Event> {
        let Some(before) = self.open.canvas() else { return Vec::new() };
        let after = drawing::resized(before, size(before.size()));
        let (moved_doors, lost_items) = drawing::losses(before, &after);
        let mut events = Vec::from_iter(self.draw(Drawing::new(after), None, context));
        if lost_items > 0 || !moved_doors.is_empty() {
            events.push(Event::Shrunk { moved_doors, lost_items });
        }
        events
    }

    pub(super) fn copy(&mut self, context: &Context) -> Option<Event> {
        let clip = self.open.drawing()?.copied()?;
        let rows = rows_of(&clip);
        context.memory.clipboard.replace(Some(clip.clone()));
        self.clipboard = Some(clip);
        Some(Event::Copied(rows))
    }

    pub(super) fn paste(&mut self, text: Option<String>, context: &Context) -> Option<Event> {
        let read = |text: &str| {
            let cells = text::read(text).canvas()?.clone();
            Some(Clip { cells, corner: Position::default() })
        };
        let clip = match text {
            Some(text) => self.own_clip(&text).cloned().or_else(|| read(&text)),
            None => self.clipboard.clone(),
        };
        let Some(clip) = clip else { return Some(Event::NothingToPaste) };
        let drawing = self.open.drawing()?;
        let is_doubled =
            |door: &Cell| clip.cells.cells().contains(door) && drawing.grid.cells().contains(door);
        let doubles_door = [Cell::Start, Cell::Exit].iter().any(is_doubled);
        let drawn = self.draw(drawing.pasted(&clip), None, context);
        drawn.or(doubles_door.then_some(Event::DoorsKept))
    }

    /// Returns the cells that this tab last copied, if `text` is what the system's clipboard got of
    /// them.
    fn own_clip(&self, text: &str) -> Option<&Clip> {
        self.clipboard.as_ref().filter(|clip| rows_of(clip).lines().eq(text.lines()))
    }

    fn draw(&mut self, drawing: Drawing, run: Option<Run>, context: &Context) -> Option<Event> {
        // A link has no lines of its own, and loses nothing by becoming rows.
        let unwraps = !self.open.contents().is_plain
            && self.open.reading().is_some_and(|reading| !reading.lines.is_empty())
            && self.open.canvas() != Some(&drawing.grid);
        // What floating cells lie on does not outlive the tab, except as a version.
        let lifts = drawing.is_floating() && !self.open.drawing()?.is_floating();
        if unwraps || lifts {
            self.keep_version(self.open.map(), context);
        }
        self.open.draw(drawing, run);
        unwraps.then_some(Event::Unwrapped)
    }
}

/// Floor is written as dots, so that no cell is lost as a blank.
fn rows_of(clip: &Clip) -> String {
    text::rows(&clip.cells).join("\n").replace(' ', ".")
}
