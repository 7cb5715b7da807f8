//! The editor's state. The text is the only truth: drawing rewrites it.

use std::rc::Rc;

use crate::{
    grid::{Cell, Grid, Size},
    labyrinth::{
        Puzzle, TrapRule, drawing,
        text::{self, Reading},
    },
    saves::{Draft, OwnMap},
    web::board::Stroke,
};

/// The oldest undo steps go once their texts add up to this many bytes.
const UNDO_BUDGET: usize = 16 << 20;

pub struct State {
    pub text: Rc<str>,
    pub trap_rule: TrapRule,
    pub reading: Reading,
    pub brush: Cell,
    is_edited: bool,
    undone: Vec<Rc<str>>,
    earlier: Vec<Rc<str>>,
    run: Run,
}

/// A run of typing, or one stroke, is undone as one.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    None,
    Typing,
    Stroke,
}

#[derive(Clone)]
pub enum Action {
    Type(String),
    /// A map that exists elsewhere.
    Open(OwnMap),
    /// The draft as another tab has left it.
    Follow(Draft),
    SetTrapRule(TrapRule),
    ChooseBrush(Cell),
    Paint(Stroke),
    Resize(Size),
    Undo,
    Redo,
}

impl State {
    pub fn new(Draft { map: OwnMap { text, trap_rule }, is_edited }: Draft) -> Self {
        Self {
            reading: text::read(&text),
            text: text.into(),
            trap_rule,
            brush: Cell::Wall,
            is_edited,
            undone: Vec::new(),
            earlier: Vec::new(),
            run: Run::None,
        }
    }

    pub fn draft(&self) -> Draft {
        Draft {
            map: OwnMap { text: self.text.to_string(), trap_rule: self.trap_rule },
            is_edited: self.is_edited,
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::new(self.reading.map.clone()?, self.trap_rule))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Type(text) => {
                // A paste or a cut is a step of its own.
                let run =
                    if text.len().abs_diff(self.text.len()) > 1 { Run::None } else { Run::Typing };
                self.change(&text, run);
            }
            Action::Open(map) => self.adopt(Draft { map, is_edited: false }),
            Action::Follow(draft) => self.adopt(draft),
            Action::SetTrapRule(rule) => self.trap_rule = rule,
            Action::ChooseBrush(cell) => self.brush = cell,
            Action::Paint(Stroke { cells, is_new, with }) => {
                if is_new {
                    self.run = Run::None;
                }
                self.brush = with.unwrap_or(self.brush);
                let brush = self.brush;
                self.redraw(Run::Stroke, &|grid| {
                    cells.iter().for_each(|&at| drawing::paint(grid, at, brush))
                });
            }
            Action::Resize(size) => {
                self.redraw(Run::None, &|grid| *grid = drawing::resized(grid, size))
            }
            Action::Undo => {
                if let Some(text) = self.earlier.pop() {
                    self.undone.push(self.text.clone());
                    self.show(text, Run::None);
                }
            }
            Action::Redo => {
                if let Some(text) = self.undone.pop() {
                    self.earlier.push(self.text.clone());
                    self.show(text, Run::None);
                }
            }
        }
    }

    fn adopt(&mut self, Draft { map, is_edited }: Draft) {
        // A text area knows only this line end, and the caret is placed by its text.
        self.change(&map.text.replace("\r\n", "\n").replace('\r', "\n"), Run::None);
        (self.trap_rule, self.is_edited) = (map.trap_rule, is_edited);
    }

    fn redraw(&mut self, run: Run, draw: &dyn Fn(&mut Grid)) {
        let Some(before) = self.reading.canvas() else { return };
        let mut grid = Grid::clone(before);
        draw(&mut grid);
        if grid != **before {
            self.change(&text::with_grid(&self.text, &grid), run);
        }
    }

    fn change(&mut self, text: &str, run: Run) {
        if *self.text == *text {
            return;
        }
        if run == Run::None || run != self.run {
            self.undone.clear();
            self.earlier.push(self.text.clone());
            while self.earlier.iter().map(|text| text.len()).sum::<usize>() > UNDO_BUDGET {
                self.earlier.remove(0);
            }
        }
        self.show(text.into(), run);
    }

    fn show(&mut self, text: Rc<str>, run: Run) {
        self.reading = text::read(&text);
        (self.text, self.run, self.is_edited) = (text, run, true);
    }
}
