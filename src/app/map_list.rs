//! This module lists the player's maps, with the par and the difficulty of those that are shown.

use std::{rc::Rc, sync::Arc};

use super::{
    Context,
    best_route::Par,
    jobs::{Answer, Job, task, task::Task},
    own_maps, ratings,
    ratings::Rater,
};
use crate::{
    analysis::Difficulty,
    formats::{PackedMap, text},
    grid::Grid,
    labyrinth::Puzzle,
    saves::{Document, OwnMap},
};

/// A list shows this many entries at first, and as many more on each request.
pub const PAGE: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct MapList {
    /// These are the maps that are not in the bin, the latest first.
    pub maps: Vec<Listed>,
    pub rater: Rater,
    /// This task runs the model players, whose scores give the estimates of difficulty.
    pub modelling: Option<Task>,
    further_pages: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub map: Rc<OwnMap>,
    /// The summary is `None` for a map that is too far down the list to have been read.
    pub summary: Option<Summary>,
    pub par: Option<Par>,
    /// The model players fall this many points short of par, once that is known.
    pub shortfall: Option<i32>,
    /// This is false while the map waits for room in the store, and would not outlive the tab.
    pub is_stored: bool,
}

/// A summary says what a map's text holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The sketch is a picture of the map, or of the first of several.
    pub sketch: Option<Arc<Grid>>,
    /// The packed map is `None` unless the text is one good map.
    pub packed: Option<PackedMap>,
    pub map_count: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    ShowMore,
    Rate(task::Action),
    Model(task::Action),
}

impl Listed {
    pub fn packed(&self) -> Option<&PackedMap> {
        self.summary.as_ref()?.packed.as_ref()
    }

    pub fn sketch(&self) -> Option<Arc<Grid>> {
        self.summary.as_ref()?.sketch.clone()
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.shortfall.map(Difficulty::of_shortfall)
    }
}

impl Summary {
    pub fn of(map: &OwnMap) -> Self {
        let contents = text::read_all(&map.text);
        Self {
            sketch: contents.entries[0].reading.sketch.clone(),
            packed: own_maps::packed(map, &contents),
            map_count: contents.entries.len(),
        }
    }
}

impl MapList {
    pub fn most_shown(&self) -> usize {
        (self.further_pages + 1) * PAGE
    }

    /// Returns whether every map that can have an estimate of its difficulty has one.
    pub fn has_estimates(&self) -> bool {
        self.rater.task().is_none() && self.modelling.is_none()
    }

    pub(super) fn apply(&mut self, action: Action, context: &Context) {
        match action {
            Action::ShowMore => self.further_pages += 1,
            Action::Rate(action) => self.rater.apply(action, context.saves),
            Action::Model(action) => {
                let Some(task) = &mut self.modelling else { return };
                task.apply(action);
                if let (Job::Model(puzzles), Some(Answer::Modelled(scores))) =
                    (task.job(), task.answer())
                {
                    let scores = puzzles.iter().map(Puzzle::id).zip(scores.iter().copied());
                    context.memory.modelled_scores.borrow_mut().extend(scores);
                }
            }
        }
    }

    /// Lists the maps afresh. Those with the ids in `needed` are read even if they are not shown.
    pub(super) fn update(&mut self, needed: &[String], context: &Context) {
        let maps =
            own_maps::listed::<OwnMap>(context.saves).enumerate().map(|(index, (id, map))| {
                let is_needed = index < self.most_shown() || needed.contains(&id);
                self.entry(id, map, is_needed, context)
            });
        self.maps = maps.collect();

        let unrated = self.maps.iter().find(|map| map.par == Some(Par::Searching));
        self.rater.turn_to(unrated.and_then(Listed::packed).map(|map| &map.puzzle), context.saves);

        let modelled = context.memory.modelled_scores.borrow();
        let puzzles = self.maps.iter().filter_map(Listed::packed).map(|map| &map.puzzle);
        let untried = puzzles.filter(|puzzle| !modelled.contains_key(&puzzle.id()));
        let untried = Vec::from_iter(untried.take(PAGE).cloned());
        Task::keep_on(&mut self.modelling, (!untried.is_empty()).then_some(Job::Model(untried)));
    }

    fn entry(&self, id: String, map: OwnMap, is_needed: bool, context: &Context) -> Listed {
        let known = self.maps.iter().find(|known| known.id == id && *known.map == map);
        let summary = known
            .and_then(|known| known.summary.clone())
            .or_else(|| is_needed.then(|| Summary::of(&map)));
        let puzzle = summary.as_ref().and_then(|summary| Some(&summary.packed.as_ref()?.puzzle));
        let par = puzzle.map(|puzzle| ratings::par_and_stars(puzzle, context.saves).0);
        let modelled = context.memory.modelled_scores.borrow();
        let score = puzzle.and_then(|puzzle| *modelled.get(&puzzle.id())?);
        Listed {
            is_stored: !context.saves.is_waiting::<Document<OwnMap>>(&id),
            shortfall: par.and_then(Par::score).zip(score).map(|(par, score)| par - score),
            id,
            map: Rc::new(map),
            summary,
            par,
        }
    }
}
