//! The map being edited, with its undo. The text is the only truth: drawing rewrites it.

use std::rc::Rc;

use crate::{
    grid::{Cell, Grid, Position},
    labyrinth::{
        Puzzle, TrapRule, drawing,
        text::{self, Contents, Reading},
    },
    saves::{Draft, OwnMap},
};

/// The oldest undo steps go once their texts add up to this many bytes.
const UNDO_BUDGET: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct Document {
    now: Version,
    contents: Rc<Contents>,
    earlier: Vec<Version>,
    undone: Vec<Version>,
    group: UndoGroup,
}

#[derive(Clone, Debug, PartialEq)]
struct Version {
    text: Rc<str>,
    trap_rule: TrapRule,
    is_edited: bool,
    /// The name of the kept map that it began as.
    origin: Option<Rc<str>>,
}

/// A run of typing, or one stroke, is undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum UndoGroup {
    None,
    Typing,
    Stroke,
}

impl Version {
    fn new(Draft { map, is_edited }: Draft, origin: Option<&str>) -> Self {
        Self {
            text: map.text.into(),
            trap_rule: map.trap_rule,
            is_edited,
            origin: origin.map(Rc::from),
        }
    }
}

impl Document {
    pub(super) fn new(draft: Draft, origin: Option<&str>) -> Self {
        let contents = Rc::new(text::read_all(&draft.map.text));
        let now = Version::new(draft, origin);
        Self { now, contents, earlier: Vec::new(), undone: Vec::new(), group: UndoGroup::None }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.now.text
    }

    pub fn trap_rule(&self) -> TrapRule {
        self.now.trap_rule
    }

    pub fn contents(&self) -> &Rc<Contents> {
        &self.contents
    }

    /// `None` for a text of several maps.
    pub fn reading(&self) -> Option<&Reading> {
        self.contents.only().map(|entry| &entry.reading)
    }

    pub fn canvas(&self) -> Option<&Rc<Grid>> {
        self.reading()?.canvas()
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::new(self.reading()?.map.clone()?, self.now.trap_rule))
    }

    pub fn origin(&self) -> Option<&str> {
        self.now.origin.as_deref()
    }

    pub(super) fn set_origin(&mut self, name: Option<&str>) {
        self.now.origin = name.map(Rc::from);
    }

    pub(super) fn follow_rename(&mut self, old: &str, new: &str) {
        let versions = self.earlier.iter_mut().chain(&mut self.undone).chain([&mut self.now]);
        for version in versions.filter(|version| version.origin.as_deref() == Some(old)) {
            version.origin = Some(new.into());
        }
    }

    pub fn draft(&self) -> Draft {
        let Version { text, trap_rule, is_edited, .. } = &self.now;
        Draft {
            map: OwnMap { text: text.to_string(), trap_rule: *trap_rule },
            is_edited: *is_edited,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(version) = self.earlier.pop() {
            self.undone.push(self.now.clone());
            self.show(version, UndoGroup::None);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(version) = self.undone.pop() {
            self.earlier.push(self.now.clone());
            self.show(version, UndoGroup::None);
        }
    }

    pub(super) fn open(&mut self, draft: Draft, origin: Option<&str>) {
        self.change(Version::new(draft, origin), UndoGroup::None);
    }

    pub(super) fn type_text(&mut self, text: &str) {
        // A paste or a cut is a step of its own.
        let is_one_key = text.chars().count().abs_diff(self.now.text.chars().count()) <= 1;
        let is_replaced = self.would_be_replaced_by(text);
        let rule_before = self.reading().and_then(|reading| reading.trap_rule);
        self.edit(
            text,
            if is_one_key && !is_replaced { UndoGroup::Typing } else { UndoGroup::None },
        );
        if is_replaced {
            self.now.origin = None;
        }
        // A link or a label brings its rule along, which the player may then change.
        let rule = self.reading().and_then(|reading| reading.trap_rule);
        if let Some(rule) = rule.filter(|_| is_replaced || rule != rule_before) {
            self.now.trap_rule = rule;
        }
    }

    /// Whether less than half of the text would be left standing at the start and the end.
    pub(super) fn would_be_replaced_by(&self, text: &str) -> bool {
        let (old, new) = (self.now.text.bytes(), text.bytes());
        let at_start = old.clone().zip(new.clone()).take_while(|(a, b)| a == b).count();
        let at_end = old.rev().zip(new.rev()).take_while(|(a, b)| a == b).count();
        2 * (at_start + at_end) < self.now.text.len()
    }

    pub(super) fn set_trap_rule(&mut self, trap_rule: TrapRule) {
        let text = match self.contents.only() {
            Some(_) => text::with_trap_rule(&self.now.text, trap_rule).into(),
            None => self.now.text.clone(),
        };
        self.change(Version { trap_rule, text, ..self.now.clone() }, UndoGroup::None);
    }

    pub(super) fn paint(&mut self, mut cells: &[Position], brush: Cell, is_new_stroke: bool) {
        if is_new_stroke {
            self.group = UndoGroup::None;
        }
        // A door is dragged: it leaves all that it has crossed as it was before the stroke.
        let mut canvas = self.canvas().cloned();
        if brush.is_door() && !cells.is_empty() {
            cells = &cells[cells.len() - 1..];
            if let Some(before) = self.earlier.last().filter(|_| self.group == UndoGroup::Stroke) {
                canvas = text::read(&before.text).sketch;
            }
        }
        let Some(mut grid) = canvas.map(Rc::unwrap_or_clone) else { return };
        let size = grid.size();
        for &at in cells.iter().filter(|&&at| size.contains(at)) {
            drawing::paint(&mut grid, at, brush);
        }
        self.draw(&grid, UndoGroup::Stroke);
    }

    pub(super) fn redraw(&mut self, grid: &Grid) {
        self.draw(grid, UndoGroup::None);
    }

    fn draw(&mut self, grid: &Grid, group: UndoGroup) {
        if self.canvas().is_some_and(|canvas| **canvas != *grid) {
            let caption = || Some(self.contents.only()?.packed(self.now.trap_rule)?.caption());
            let around = if self.contents.is_plain {
                self.now.text.to_string()
            } else {
                caption().unwrap_or_default()
            };
            self.edit(&text::with_grid(&around, grid), group);
        }
    }

    fn edit(&mut self, text: &str, group: UndoGroup) {
        if *self.now.text != *text {
            self.change(Version { text: text.into(), is_edited: true, ..self.now.clone() }, group);
        }
    }

    fn change(&mut self, version: Version, group: UndoGroup) {
        if version == self.now {
            return;
        }
        if group == UndoGroup::None || group != self.group {
            self.undone.clear();
            self.earlier.push(self.now.clone());
            while self.earlier.iter().map(|old| old.text.len()).sum::<usize>() > UNDO_BUDGET {
                self.earlier.remove(0);
            }
        }
        self.show(version, group);
    }

    fn show(&mut self, version: Version, group: UndoGroup) {
        self.contents = Rc::new(text::read_all(&version.text));
        (self.now, self.group) = (version, group);
    }
}
