//! What the best route and two simple habits tell the designer of a map.

use super::Editor;
use crate::{
    app::jobs::{
        Answer, HabitScores, Job,
        task::{Activity, Task},
    },
    grid::{Cell, Position},
    labyrinth::{Game, log::Log},
    saves::Saves,
};

/// On a larger map the habits would take too much memory.
const MOST_HABIT_CELLS: usize = 2_500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habits {
    Waiting,
    Scored(HabitScores),
    GivenUp,
}

/// What the best route leaves on the board, and in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Unused {
    pub coins: Vec<Position>,
    pub drills: Vec<Position>,
    pub walls_left_to_drill: u32,
}

impl Editor {
    /// Once its search has come to rest.
    pub fn best_game(&self) -> Option<Game> {
        self.search.as_ref().filter(|search| search.par().settled_score().is_some())?.best_game()
    }

    pub fn habits(&self) -> Habits {
        match self.habit_task.as_ref().map(|task| (task.answer(), task.activity())) {
            Some((Some(&Answer::Habits(scores)), _)) => Habits::Scored(scores),
            Some((_, Activity::Working)) => Habits::Waiting,
            _ => Habits::GivenUp,
        }
    }

    /// They are scored once there is a par to compare them with.
    pub(super) fn follow_habits(&mut self) {
        let puzzle = self.best_game().map(|best| best.puzzle().clone());
        let job = puzzle
            .filter(|it| it.map.grid().size().area() <= MOST_HABIT_CELLS)
            .map(Job::ScoreHabits);
        if self.habit_task.as_ref().map(Task::job) != job.as_ref() {
            self.habit_task = job.map(Task::new);
        }
    }

    /// The best route, if it is on the picture.
    pub fn shown_route(&self) -> Option<Game> {
        self.shows_route.then(|| self.best_game()).flatten()
    }

    /// Seeing it is help. Unless `is_about_to_play`, a map without a log is not given one for that,
    /// since each stroke makes another map.
    pub(super) fn note_help(&self, is_about_to_play: bool, saves: &Saves) {
        let Some(game) = self.shown_route() else { return };
        let id = game.puzzle().id();
        if let Some(mut log) = saves.load(&id).or(is_about_to_play.then(Log::default)) {
            log.note_help();
            saves.save(&id, &log);
        }
    }
}

impl Unused {
    pub fn by(game: &Game) -> Self {
        let [coins, drills] =
            [Cell::Coin, Cell::Drill].map(|cell| game.grid().find(cell).collect());
        Self { coins, drills, walls_left_to_drill: game.drills() }
    }
}
