//! Classic Snake: the set-up, then a round against the clock.

mod keymap;
mod round;

use std::rc::Rc;

pub use self::round::Round;
use super::{Context, Screen};
use crate::{
    classic::{Ending, Field, Settings, Speed},
    grid::Direction,
    saves::{CURRENT, ClassicBest, Saves},
};

#[derive(Clone, Debug)]
pub enum Classic {
    Setup(Setup),
    Playing(Rc<Round>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub settings: Settings,
    pub asking: Step,
    /// The best score with these settings.
    pub best: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Field,
    Speed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Choose(Settings),
    Ask(Step),
    /// From the set-up, or again after the end.
    Start,
    /// On the set-up, this changes the answer to the step being asked.
    Steer(Direction),
    Tick,
    Pause,
    TogglePause,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Moved,
    Ate,
    Ended(Ending),
}

impl Classic {
    pub fn open(context: &Context) -> Self {
        let settings = context.saves.load(CURRENT).unwrap_or_default();
        Self::Setup(Setup::new(settings, Step::Field, context.saves))
    }

    fn settings(&self) -> Settings {
        match self {
            Self::Setup(setup) => setup.settings,
            Self::Playing(round) => round.settings,
        }
    }
}

impl Screen for Classic {
    type Action = Action;
    type Event = Event;

    fn apply(&mut self, action: Action, context: &Context) -> Vec<Event> {
        let (settings, saves, now) = (self.settings(), context.saves, context.now_ms);
        match (&mut *self, action) {
            (_, Action::Start) => {
                saves.save(CURRENT, &settings);
                let round = Round::new(settings, (context.new_seed)(), best(settings, saves));
                *self = Self::Playing(Rc::new(round));
            }
            (_, Action::Leave) => *self = Self::Setup(Setup::new(settings, Step::Field, saves)),
            (Self::Setup(setup), Action::Choose(chosen)) => {
                *setup = Setup::new(chosen, Step::Speed, saves)
            }
            (Self::Setup(setup), Action::Ask(step)) => setup.asking = step,
            (Self::Setup(setup), Action::Steer(direction)) => {
                *setup = Setup::new(setup.steered(direction), setup.asking, saves)
            }
            (Self::Playing(round), Action::Steer(direction)) => {
                return play(Rc::make_mut(round), saves, |round| round.steer(direction, now));
            }
            (Self::Playing(round), Action::Tick) => {
                return play(Rc::make_mut(round), saves, |round| round.tick(now));
            }
            (Self::Playing(round), Action::Pause) => Rc::make_mut(round).pause(now),
            (Self::Playing(round), Action::TogglePause) => Rc::make_mut(round).toggle_pause(now),
            (Self::Setup(_), Action::Tick | Action::Pause | Action::TogglePause)
            | (Self::Playing(_), Action::Choose(_) | Action::Ask(_)) => {}
        }
        Vec::new()
    }

    fn refresh(&mut self, context: &Context) -> Vec<Event> {
        let best = best(self.settings(), context.saves);
        match self {
            Self::Setup(setup) => setup.best = best,
            Self::Playing(round) if round.is_over() => {}
            Self::Playing(round) => Rc::make_mut(round).note_saved_best(best),
        }
        Vec::new()
    }
}

impl Setup {
    fn new(settings: Settings, asking: Step, saves: &Saves) -> Self {
        Self { settings, asking, best: best(settings, saves) }
    }

    fn steered(self, direction: Direction) -> Settings {
        let Settings { field, speed } = self.settings;
        match self.asking {
            Step::Field => Settings { field: neighbour(&Field::ALL, field, direction), speed },
            Step::Speed => Settings { field, speed: neighbour(&Speed::ALL, speed, direction) },
        }
    }
}

/// Makes what may be a move, and saves each point as it is scored.
fn play(round: &mut Round, saves: &Saves, change: impl FnOnce(&mut Round)) -> Vec<Event> {
    let (moves, score, was_over) =
        (round.game.body().moves_made(), round.game.score(), round.is_over());
    if !was_over {
        round.note_saved_best(best(round.settings, saves));
    }
    change(round);
    let mut events = Vec::new();
    if round.game.score() > score {
        saves.improve(&round.settings.id(), ClassicBest { score: round.game.score() });
        events.push(Event::Ate);
    } else if round.game.body().moves_made() != moves {
        events.push(Event::Moved);
    }
    events.extend(round.game.ending().filter(|_| !was_over).map(Event::Ended));
    events
}

fn best(settings: Settings, saves: &Saves) -> usize {
    saves.load(&settings.id()).map_or(0, |ClassicBest { score }| score)
}

fn neighbour<T: Copy + PartialEq>(options: &[T], current: T, direction: Direction) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or_default();
    let index = match direction {
        Direction::East | Direction::South => index + 1,
        Direction::West | Direction::North => index.saturating_sub(1),
    };
    options.get(index).copied().unwrap_or(current)
}
