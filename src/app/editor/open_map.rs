//! [`OpenMap`] is the map that is being edited, with its text, what that reads as, its selection
//! and its undo.

use std::{rc::Rc, sync::Arc};

use super::history::{History, Run, State};
use crate::{
    app::{drawing::Drawing, own_maps, own_maps::labels},
    formats::{
        Pack, PackedMap, text,
        text::{Contents, Reading},
    },
    grid::Grid,
    labyrinth::{Puzzle, Route, TrapRule},
    saves::OwnMap,
};

#[derive(Clone, Debug)]
pub struct OpenMap {
    /// The id is `None` until the map has a text.
    pub id: Option<String>,
    map: Rc<OwnMap>,
    contents: Rc<Contents>,
    /// The drawing is kept here for as long as something is selected on it.
    selecting: Option<Drawing>,
    pub(super) history: History,
}

impl OpenMap {
    pub(super) fn new(id: Option<String>, map: OwnMap) -> Self {
        let contents = Rc::new(text::read_all(&map.text));
        Self { id, map: Rc::new(map), contents, selecting: None, history: History::default() }
    }

    pub fn map(&self) -> &Rc<OwnMap> {
        &self.map
    }

    pub fn contents(&self) -> &Rc<Contents> {
        &self.contents
    }

    /// Returns what the text reads as, or `None` if the text holds several maps.
    pub fn reading(&self) -> Option<&Reading> {
        self.contents.only().map(|entry| &entry.reading)
    }

    /// Returns the moves that stand under a good map, as a program prints them.
    pub fn moves(&self) -> Option<&Route> {
        self.reading().filter(|reading| reading.map.is_some())?.moves.as_ref()
    }

    /// Returns the grid, if it can be drawn on.
    pub fn canvas(&self) -> Option<&Arc<Grid>> {
        self.reading()?.canvas()
    }

    /// Returns the canvas, with what is selected on it.
    pub fn drawing(&self) -> Option<Drawing> {
        self.selecting.clone().or_else(|| self.canvas().cloned().map(Drawing::new))
    }

    pub fn packed(&self) -> Option<PackedMap> {
        own_maps::packed(&self.map, &self.contents)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.packed().map(|map| map.puzzle)
    }

    /// Returns the good maps of a text that holds several.
    pub fn pack(&self) -> Option<Pack> {
        self.contents.pack(self.map.trap_rule).filter(|_| self.contents.only().is_none())
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        if let Some(state) = self.history.undo(&self.map) {
            self.go_to(state);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(state) = self.history.redo(&self.map) {
            self.go_to(state);
        }
    }

    pub(super) fn retract_stroke(&mut self) {
        if let Some(state) = self.history.retract_stroke() {
            self.go_to(state);
        }
    }

    pub(super) fn set_text(&mut self, text: String, run: Option<Run>) {
        let contents = text::read_all(&text);
        let map = labels::with_text(&self.map, text, &self.contents, &contents);
        self.edit(map, contents, None, run);
    }

    /// Goes back to an earlier text and trap rule. The map keeps its name and its tip.
    pub(super) fn restore(&mut self, text: String, trap_rule: TrapRule) {
        let mut map = labels::new_map(text.clone(), &text::read_all(&text));
        map.trap_rule = trap_rule;
        if !self.map.name.is_empty() {
            map.name.clone_from(&self.map.name);
        }
        if !self.map.tip.is_empty() {
            map.tip.clone_from(&self.map.tip);
        }
        self.replace(labels::relabelled(map));
    }

    pub(super) fn set_trap_rule(&mut self, trap_rule: TrapRule) {
        self.replace(labels::relabelled(OwnMap { trap_rule, ..OwnMap::clone(&self.map) }));
    }

    /// Changes the whole map in one step.
    pub(super) fn replace(&mut self, map: OwnMap) {
        let contents = text::read_all(&map.text);
        self.edit(map, contents, None, None);
    }

    /// Writes a drawing into the text. Titles and notes stay, if the rows stand in the text as they
    /// are.
    pub(super) fn draw(&mut self, drawing: Drawing, run: Option<Run>) {
        let grid = drawing.grid.clone();
        let selecting = drawing.selected().map(|_| drawing);
        if self.canvas() == Some(&grid) {
            self.selecting = selecting;
            return;
        }
        let text = text::with_grid(if self.contents.is_plain { &self.map.text } else { "" }, &grid);
        let contents = text::read_all(&text);
        self.edit(OwnMap { text, ..OwnMap::clone(&self.map) }, contents, selecting, run);
    }

    /// Gives the map a name and a tip. That is no step, so Undo leaves them alone.
    pub(super) fn relabel(&mut self, name: String, tip: String) {
        let map = labels::relabelled(OwnMap { name, tip, ..OwnMap::clone(&self.map) });
        self.history.end_run();
        self.go_to(State { map: Rc::new(map), drawing: self.selecting.clone() });
    }

    /// Takes over the map as it has been changed elsewhere. Undo begins afresh, so that it never
    /// takes back another tab's work, unless only the name or the tip has changed.
    pub(super) fn follow(&mut self, map: OwnMap) {
        if map.name != self.map.name || map.tip != self.map.tip {
            self.relabel(map.name.clone(), map.tip.clone());
        }
        if map != *self.map {
            *self = Self::new(self.id.take(), map);
        }
    }

    fn edit(
        &mut self,
        map: OwnMap,
        contents: Contents,
        selecting: Option<Drawing>,
        run: Option<Run>,
    ) {
        if map != *self.map {
            let before = self.state();
            self.map = Rc::new(map);
            self.contents = Rc::new(contents);
            self.selecting = selecting;
            self.history.record(before, self.state(), run);
        }
    }

    fn state(&self) -> State {
        State { map: self.map.clone(), drawing: self.selecting.clone() }
    }

    fn go_to(&mut self, State { map, drawing }: State) {
        if map.text != self.map.text {
            self.contents = Rc::new(text::read_all(&map.text));
        }
        self.map = map;
        self.selecting = drawing;
    }
}
