//! Classic Snake: the set-up, then a round against the clock.

mod keymap;
mod pilot;
mod round;

use std::rc::Rc;

pub use self::{pilot::Pilot, round::Round};
use super::{Context, Screen, address::ClassicGame, cues::Cue};
use crate::{
    classic::{Ending, Field, Settings, Speed, Variant},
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
    ChooseVariant(Variant),
    Ask(Step),
    /// The address has changed to this game, or to the set-up.
    Show(Option<ClassicGame>),
    WatchCpu,
    /// From the set-up, or again after the end.
    Start,
    /// On the set-up, this changes the answer to the step being asked.
    Steer(Direction),
    Tick,
    /// The player has looked away, or turned the phone.
    Pause,
    TogglePause,
    SpeedUp,
    ShowPlan(bool),
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Ate,
    PassedBest,
    Ended(Ending),
    /// The address has to follow.
    Began(ClassicGame),
    Left {
        can_go_back: bool,
    },
}

impl Classic {
    pub fn open(game: Option<ClassicGame>, context: &Context) -> Self {
        Self::at(game, context.saves.load(CURRENT).unwrap_or_default(), context)
    }

    /// Without a game, the set-up shows `settings`.
    fn at(game: Option<ClassicGame>, settings: Settings, context: &Context) -> Self {
        match game {
            Some(game) => Self::Playing(Rc::new(new_round(game, context))),
            None => Self::Setup(Setup::new(settings, Step::Field, context.saves)),
        }
    }

    fn game(&self) -> Option<ClassicGame> {
        match self {
            Self::Setup(_) => None,
            Self::Playing(round) => Some(round.address()),
        }
    }

    fn begin(&mut self, game: ClassicGame, context: &Context) -> Vec<Event> {
        context.saves.save(CURRENT, &game.settings);
        let mut round = new_round(game, context);
        match self {
            Self::Setup(_) => round.follows_setup = true,
            Self::Playing(last) => round.carry_on_from(last),
        }
        *self = Self::Playing(Rc::new(round));
        vec![Event::Began(game)]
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
        let game = self.game();
        match (&mut *self, action) {
            (_, Action::Start) => {
                return self
                    .begin(game.unwrap_or(ClassicGame { settings, is_cpu: false }), context);
            }
            (_, Action::WatchCpu) => {
                let settings = Settings { variant: Variant::Plain, ..settings };
                return self.begin(ClassicGame { settings, is_cpu: true }, context);
            }
            (_, Action::Show(shown)) if shown == game => {}
            (_, Action::Show(shown)) => *self = Self::at(shown, settings, context),
            (Self::Playing(round), Action::Leave) => {
                let can_go_back = round.follows_setup;
                *self = Self::at(None, settings, context);
                return vec![Event::Left { can_go_back }];
            }
            (Self::Setup(setup), Action::ChooseVariant(variant)) => {
                *setup = Setup::new(Settings { variant, ..settings }, setup.asking, saves)
            }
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
            (Self::Playing(round), Action::SpeedUp) => {
                if let Some(pilot) = &mut Rc::make_mut(round).pilot {
                    pilot.speed_up()
                }
            }
            (Self::Playing(round), Action::ShowPlan(is_shown)) => {
                if let Some(pilot) = &mut Rc::make_mut(round).pilot {
                    pilot.shows_plan = is_shown
                }
            }
            (Self::Playing(round), Action::Pause) if round.pilot.is_some() => {}
            (Self::Playing(round), Action::Pause) => Rc::make_mut(round).pause(now),
            (Self::Playing(round), Action::TogglePause) => Rc::make_mut(round).toggle_pause(now),
            (
                Self::Setup(_),
                Action::Tick
                | Action::Pause
                | Action::TogglePause
                | Action::Leave
                | Action::SpeedUp
                | Action::ShowPlan(_),
            )
            | (Self::Playing(_), Action::Choose(_) | Action::ChooseVariant(_) | Action::Ask(_)) => {
            }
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

    fn is_urgent(&self) -> bool {
        matches!(self, Self::Playing(round) if !round.is_over())
    }

    fn cue(event: &Event) -> Option<Cue> {
        match event {
            Event::Ate => Some(Cue::Gain),
            Event::PassedBest => Some(Cue::Finish),
            Event::Ended(Ending::FilledTheBoard) => Some(Cue::Triumph),
            Event::Ended(Ending::HitWall(_) | Ending::HitBody(_)) => Some(Cue::Loss),
            Event::Began(_) | Event::Left { .. } => None,
        }
    }
}

impl Setup {
    fn new(settings: Settings, asking: Step, saves: &Saves) -> Self {
        Self { settings, asking, best: best(settings, saves) }
    }

    fn steered(self, direction: Direction) -> Settings {
        let mut settings = self.settings;
        match self.asking {
            Step::Field => settings.field = neighbour(&Field::ALL, settings.field, direction),
            Step::Speed => settings.speed = neighbour(&Speed::ALL, settings.speed, direction),
        }
        settings
    }
}

fn new_round(game: ClassicGame, context: &Context) -> Round {
    Round::new(game, (context.new_seed)(), best(game.settings, context.saves), context.now_ms)
}

/// Makes what may be a move, and saves each point as it is scored.
fn play(round: &mut Round, saves: &Saves, change: impl FnOnce(&mut Round)) -> Vec<Event> {
    let (score, was_over) = (round.own_score(), round.is_over());
    if !was_over {
        round.note_saved_best(best(round.settings, saves));
    }
    change(round);
    let mut events = Vec::new();
    if round.own_score() > score {
        saves.improve(&round.settings.id(), ClassicBest { score: round.own_score() });
        round.last_meal = Some(round.game.body().head());
        events.push(Event::Ate);
        events.extend(round.has_just_passed_best().then_some(Event::PassedBest));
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
