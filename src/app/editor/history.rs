//! This module keeps undo and redo for one map, in one tab.

use std::rc::Rc;

use crate::{
    app::{drawing::Drawing, own_maps::labels},
    saves::OwnMap,
};

/// The oldest steps go once their texts add up to this many bytes.
const BUDGET: usize = 16 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// These steps could be redone before the latest step. They come back if that is retracted.
    undone_before: Vec<Step>,
    /// The latest step is a run of this kind, for as long as more changes can join it.
    run: Option<Run>,
}

/// Changes of one of these kinds are undone together, if they follow one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Run {
    Typing,
    Erasing,
    Stroke,
}

/// A state is a map at one moment, with its drawing if something was selected.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub map: Rc<OwnMap>,
    pub drawing: Option<Drawing>,
}

#[derive(Clone, Debug)]
struct Step {
    before: State,
    after: State,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_in(&self, run: Run) -> bool {
        self.run == Some(run)
    }

    /// Returns the map as it was before the latest step.
    pub fn map_before_last_step(&self) -> Option<&Rc<OwnMap>> {
        self.done.last().map(|step| &step.before.map)
    }

    pub fn record(&mut self, before: State, after: State, run: Option<Run>) {
        match self.done.last_mut() {
            Some(step) if run.is_some() && run == self.run => step.after = after,
            _ => {
                self.undone_before = std::mem::take(&mut self.undone);
                self.done.push(Step { before, after });
                let size = |step: &Step| step.before.map.text.len();
                while self.done.iter().map(size).sum::<usize>() > BUDGET {
                    self.done.remove(0);
                }
            }
        }
        self.run = run;
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    /// Returns the state to go back to from the map as it is `now`.
    pub fn undo(&mut self, now: &OwnMap) -> Option<State> {
        self.end_run();
        let step = self.done.pop()?;
        let state = with_later_labels(&step.after, &step.before, now);
        self.undone.push(step);
        Some(state)
    }

    pub fn redo(&mut self, now: &OwnMap) -> Option<State> {
        let step = self.undone.pop()?;
        let state = with_later_labels(&step.before, &step.after, now);
        self.done.push(step);
        Some(state)
    }

    /// Takes back the stroke that is under way, as if it had never begun.
    pub fn retract_stroke(&mut self) -> Option<State> {
        if !self.is_in(Run::Stroke) {
            return None;
        }
        self.end_run();
        self.undone = std::mem::take(&mut self.undone_before);
        self.done.pop().map(|step| step.before)
    }
}

/// Going `from` one end of a step `to` the other leaves the name and the tip as they are `now`,
/// unless that step changed them.
fn with_later_labels(from: &State, to: &State, now: &OwnMap) -> State {
    let mut map = OwnMap::clone(&to.map);
    if from.map.name == to.map.name {
        map.name.clone_from(&now.name);
    }
    if from.map.tip == to.map.tip {
        map.tip.clone_from(&now.tip);
    }
    let map = if map == *to.map { to.map.clone() } else { Rc::new(labels::relabelled(map)) };
    State { map, drawing: to.drawing.clone() }
}
