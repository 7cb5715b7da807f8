//! The map that is being edited, with its own undo. Drawing rewrites its text.

use std::rc::Rc;

use crate::{
    app::own_maps::{self, Labels},
    grid::Grid,
    labyrinth::{
        Pack, PackedMap, Puzzle, Route, TrapRule,
        text::{self, Contents, Reading},
    },
    saves::OwnMap,
};

/// The oldest undo steps go once their texts add up to this many bytes.
const UNDO_BUDGET: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct OpenMap {
    /// `None` until it has a text.
    pub id: Option<String>,
    now: Rc<OwnMap>,
    contents: Rc<Contents>,
    earlier: Vec<Rc<OwnMap>>,
    undone: Vec<Rc<OwnMap>>,
    group: UndoGroup,
}

/// A run of typing or of erasing, or one stroke, is undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum UndoGroup {
    None,
    Typing,
    Erasing,
    Stroke,
    /// Changes made in another tab, or in the list of maps.
    Elsewhere,
}

impl OpenMap {
    pub(super) fn new(id: Option<String>, map: OwnMap) -> Self {
        let contents = Rc::new(text::read_all(&map.text));
        Self {
            id,
            now: Rc::new(map),
            contents,
            earlier: Vec::new(),
            undone: Vec::new(),
            group: UndoGroup::None,
        }
    }

    pub fn map(&self) -> &Rc<OwnMap> {
        &self.now
    }

    pub fn contents(&self) -> &Rc<Contents> {
        &self.contents
    }

    /// `None` for a text of several maps.
    pub fn reading(&self) -> Option<&Reading> {
        self.contents.only().map(|entry| &entry.reading)
    }

    /// Those that stand under a good map, as a program prints them.
    pub fn moves(&self) -> Option<&Route> {
        self.reading().filter(|reading| reading.map.is_some())?.moves.as_ref()
    }

    pub fn canvas(&self) -> Option<&Rc<Grid>> {
        self.reading()?.canvas()
    }

    pub fn packed(&self) -> Option<PackedMap> {
        own_maps::packed(&self.now, &self.contents)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.packed().map(|map| map.puzzle)
    }

    /// The good maps of a text that holds several.
    pub fn pack(&self) -> Option<Pack> {
        self.contents.pack(self.now.trap_rule).filter(|_| self.contents.only().is_none())
    }

    /// The text of its file, which reads back with its notes, name, tip and trap rule.
    pub fn file(&self) -> String {
        let Some(map) = self.packed() else { return self.now.text.clone() };
        if !self.contents.is_plain {
            let title = self.contents.title.as_deref().unwrap_or_default();
            return Pack::new(title, vec![map])
                .map_or_else(|_| self.now.text.clone(), |pack| pack.to_string());
        }
        let tidy = text::with_grid(&self.now.text, map.puzzle.map.grid());
        let tidy = text::with_labels(&tidy, &map.name, &map.tip, map.puzzle.trap_rule);
        let said = own_maps::from_text(&tidy);
        let labels = [
            ("Name", &*map.name, &*said.name),
            ("Tip", &map.tip, &said.tip),
            ("Traps", self.now.trap_rule.name(), said.trap_rule.name()),
        ];
        let missing =
            labels.into_iter().filter(|(_, value, said)| value != said && !value.is_empty());
        String::from_iter(missing.map(|(key, value, _)| format!("{key}: {value}\n")))
            + tidy.trim_start_matches('\u{feff}')
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(map) = self.earlier.pop() {
            self.undone.push(self.now.clone());
            self.show(map, UndoGroup::None);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(map) = self.undone.pop() {
            self.earlier.push(self.now.clone());
            self.show(map, UndoGroup::None);
        }
    }

    /// Whether `text` is another text altogether: a paste that leaves less than half of this one standing.
    pub(super) fn would_be_replaced_by(&self, text: &str) -> bool {
        let (old, new) = (self.now.text.bytes(), text.bytes());
        let at_start = old.clone().zip(new.clone()).take_while(|(a, b)| a == b).count();
        let standing = at_start + old.rev().zip(new.rev()).take_while(|(a, b)| a == b).count();
        2 * standing < self.now.text.len() && text.len() > standing + 1
    }

    /// A name, a tip or a trap rule follows the text for as long as the two agree.
    pub(super) fn type_text(&mut self, text: &str) {
        let text = own_maps::with_plain_line_ends(text);
        let (said, says) = (Labels::of(&self.contents), Labels::of(&text::read_all(&text)));
        let follow = |own: &String, said: String, says| {
            if *own == said || own.is_empty() && says != said { says } else { own.clone() }
        };
        let new_rule = says.trap_rule.filter(|_| says.trap_rule != said.trap_rule);
        let group = match (self.now.text.chars().count(), text.chars().count()) {
            (old, new) if new == old || new == old + 1 => UndoGroup::Typing,
            (old, new) if new + 1 == old => UndoGroup::Erasing,
            // A paste or a cut is a step of its own.
            _ => UndoGroup::None,
        };
        let map = OwnMap {
            name: follow(&self.now.name, said.name, says.name),
            tip: follow(&self.now.tip, said.tip, says.tip),
            trap_rule: new_rule.unwrap_or(self.now.trap_rule),
            text,
        };
        self.change(map, group);
    }

    /// The map as it was before the run of erasing that is under way, if there is one.
    pub(super) fn before_erasing(&self) -> &Rc<OwnMap> {
        self.earlier.last().filter(|_| self.group == UndoGroup::Erasing).unwrap_or(&self.now)
    }

    pub(super) fn set_trap_rule(&mut self, trap_rule: TrapRule) {
        self.change(relabelled(OwnMap { trap_rule, ..OwnMap::clone(&self.now) }), UndoGroup::None);
    }

    pub(super) fn set_text(&mut self, text: String, group: UndoGroup) {
        self.change(OwnMap { text, ..OwnMap::clone(&self.now) }, group);
    }

    /// Titles and notes stay, if the rows stand in the text as they are.
    pub(super) fn draw(&mut self, grid: &Grid, is_new_step: bool) {
        if is_new_step {
            self.group = UndoGroup::None;
        }
        if self.canvas().is_some_and(|canvas| **canvas != *grid) {
            self.set_text(
                text::with_grid(if self.contents.is_plain { &self.now.text } else { "" }, grid),
                UndoGroup::Stroke,
            );
        }
    }

    pub(super) fn change(&mut self, map: OwnMap, group: UndoGroup) {
        if map == *self.now {
            return;
        }
        if group == UndoGroup::None || group != self.group {
            self.undone.clear();
            self.earlier.push(self.now.clone());
            while self.earlier.iter().map(|old| old.text.len()).sum::<usize>() > UNDO_BUDGET {
                self.earlier.remove(0);
            }
        }
        self.show(Rc::new(map), group);
    }

    fn show(&mut self, map: Rc<OwnMap>, group: UndoGroup) {
        self.contents = Rc::new(text::read_all(&map.text));
        (self.now, self.group) = (map, group);
    }
}

/// With any labels in its text saying what it now is.
pub(super) fn relabelled(mut map: OwnMap) -> OwnMap {
    if text::read_all(&map.text).only().is_some() {
        map.text = text::with_labels(&map.text, map.name.trim(), map.tip.trim(), map.trap_rule);
    }
    map
}
