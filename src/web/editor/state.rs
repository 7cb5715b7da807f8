use std::rc::Rc;

use crate::{
    labyrinth::{
        Puzzle, TrapRule,
        text::{self, Reading},
    },
    saves::Draft,
};

/// The oldest undo steps go once their texts add up to this many bytes.
const UNDO_BUDGET: usize = 16 << 20;

pub struct State {
    pub text: Rc<str>,
    pub trap_rule: TrapRule,
    pub reading: Reading,
    undone: Vec<Rc<str>>,
    earlier: Vec<Rc<str>>,
    /// A run of typing is undone as one.
    is_typing: bool,
}

pub enum Action {
    Type(String),
    Replace(String),
    SetTrapRule(TrapRule),
    Undo,
    Redo,
}

impl State {
    pub fn new(Draft { text, trap_rule }: Draft) -> Self {
        let reading = text::read(&text);
        Self {
            text: text.into(),
            trap_rule,
            reading,
            undone: Vec::new(),
            earlier: Vec::new(),
            is_typing: false,
        }
    }

    pub fn draft(&self) -> Draft {
        Draft { text: self.text.to_string(), trap_rule: self.trap_rule }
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

    fn remember(&mut self) {
        self.undone.clear();
        self.earlier.push(self.text.clone());
        while self.earlier.iter().map(|text| text.len()).sum::<usize>() > UNDO_BUDGET {
            self.earlier.remove(0);
        }
    }

    fn show(&mut self, text: Rc<str>) {
        self.reading = text::read(&text);
        self.text = text;
    }

    pub fn apply(&mut self, action: Action) {
        let was_typing = std::mem::replace(&mut self.is_typing, matches!(action, Action::Type(_)));
        match action {
            Action::Type(text) => {
                // A paste or a cut is a step of its own.
                if !was_typing || text.len().abs_diff(self.text.len()) > 1 {
                    self.remember();
                }
                self.show(text.into());
            }
            Action::Replace(text) => {
                self.remember();
                // A text area knows only this line end, and the caret is placed by its text.
                self.show(text.replace("\r\n", "\n").replace('\r', "\n").into());
            }
            Action::SetTrapRule(rule) => self.trap_rule = rule,
            Action::Undo => {
                if let Some(text) = self.earlier.pop() {
                    self.undone.push(self.text.clone());
                    self.show(text);
                }
            }
            Action::Redo => {
                if let Some(text) = self.undone.pop() {
                    self.earlier.push(self.text.clone());
                    self.show(text);
                }
            }
        }
    }
}
