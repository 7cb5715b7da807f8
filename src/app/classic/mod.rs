//! This module runs Classic Snake: first the set-up, then a round against the clock.
//!
//! [`Classic`] is either a [`Setup`], which lists each [`PausedGame`], or a [`Round`], which has a
//! [`Pilot`] when the CPU plays. `keymap` turns keys into actions for both.

mod keymap;
mod paused;
mod pilot;
mod round;
mod setup;

use std::rc::Rc;

pub use self::{
    paused::PausedGame,
    pilot::Pilot,
    round::Round,
    setup::{Setup, Step},
};
use super::{Context, Screen, address::ClassicGame, cues::Cue};
use crate::{
    classic::{Ending, Settings, Variant},
    grid::Direction,
    saves::{CURRENT, ClassicBest, ClassicPause, Saves},
};

#[derive(Clone, Debug)]
pub enum Classic {
    Setup(Setup),
    Playing(Rc<Round>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Choose(Settings),
    ChooseVariant(Variant),
    Ask(Step),
    /// The address has changed to this game, or to the set-up.
    Show(Option<ClassicGame>),
    WatchCpu,
    /// Starts a game from the set-up, or starts again after the end.
    Start,
    /// Goes from the set-up to the game that was left paused with these settings.
    Resume(Settings),
    /// Turns the snake. On the set-up, this changes the answer to the step being asked.
    Steer(Direction),
    Tick,
    /// A key that was still meant for the game has been pressed after the end.
    Hammer,
    /// The player has looked away, turned the phone or left the screen.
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
    /// This game has begun, and the address has to follow.
    Began(ClassicGame),
    Left {
        can_go_back: bool,
    },
}

impl Classic {
    pub fn open(game: Option<ClassicGame>, context: &Context) -> Self {
        Self::at(game, context.saves.load(CURRENT).unwrap_or_default(), context)
    }

    /// Opens `game`, or the set-up with `settings` if there is no game.
    fn at(game: Option<ClassicGame>, settings: Settings, context: &Context) -> Self {
        match game {
            Some(game) => {
                let paused = paused_round(game, context.saves);
                Self::Playing(Rc::new(paused.unwrap_or_else(|| new_round(game, context))))
            }
            None => Self::Setup(Setup::new(settings, context.saves)),
        }
    }

    fn game(&self) -> Option<ClassicGame> {
        match self {
            Self::Setup(_) => None,
            Self::Playing(round) => Some(round.address()),
        }
    }

    fn begin(&mut self, game: ClassicGame, context: &Context) -> Vec<Event> {
        if !game.is_cpu {
            context.saves.delete::<ClassicPause>(&game.settings.id());
        }
        self.enter(new_round(game, context), context)
    }

    fn enter(&mut self, mut round: Round, context: &Context) -> Vec<Event> {
        let game = round.address();
        context.saves.save(CURRENT, &game.settings);
        round.follows_setup = match self {
            Self::Setup(_) => true,
            Self::Playing(last) => last.follows_setup,
        };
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
        let settings = self.settings();
        let saves = context.saves;
        let now = context.now_ms;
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
            (_, Action::Resume(settings)) => {
                if let Some(round) = paused_round(ClassicGame { settings, is_cpu: false }, saves) {
                    return self.enter(round, context);
                }
            }
            (_, Action::Show(shown)) => {
                self.apply(Action::Pause, context);
                *self = Self::at(shown, settings, context);
            }
            (Self::Playing(round), Action::Leave) => {
                let can_go_back = round.follows_setup;
                self.apply(Action::Pause, context);
                *self = Self::at(None, settings, context);
                return vec![Event::Left { can_go_back }];
            }
            (Self::Setup(setup), Action::ChooseVariant(variant)) => {
                setup.choose(Settings { variant, ..settings }, Step::Variant, saves)
            }
            (Self::Setup(setup), Action::Choose(chosen)) => {
                setup.choose(chosen, Step::Speed, saves)
            }
            (Self::Setup(setup), Action::Ask(step)) => setup.asking = step,
            (Self::Setup(setup), Action::Steer(direction)) => setup.steer(direction, saves),
            (Self::Playing(round), Action::Steer(direction)) => {
                return play(Rc::make_mut(round), saves, |round| round.steer(direction, now));
            }
            (Self::Playing(round), Action::Tick) => {
                return play(Rc::make_mut(round), saves, |round| round.tick(now));
            }
            (Self::Playing(round), Action::Hammer) => Rc::make_mut(round).hammer(now),
            (Self::Playing(round), Action::SpeedUp) => {
                change_view(Rc::make_mut(round), saves, Pilot::speed_up)
            }
            (Self::Playing(round), Action::ShowPlan(is_shown)) => {
                change_view(Rc::make_mut(round), saves, |pilot| pilot.view.shows_plan = is_shown)
            }
            (Self::Playing(round), Action::Pause) if round.pilot.is_some() => {}
            (Self::Playing(round), Action::Pause) => {
                return play(Rc::make_mut(round), saves, |round| round.pause(now));
            }
            (Self::Playing(round), Action::TogglePause) => {
                return play(Rc::make_mut(round), saves, |round| round.toggle_pause(now));
            }
            (
                Self::Setup(_),
                Action::Tick
                | Action::Hammer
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
            Self::Setup(setup) => {
                setup.best = best;
                setup.paused = PausedGame::all(context.saves);
            }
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

fn new_round(game: ClassicGame, context: &Context) -> Round {
    let seed = (context.new_seed)();
    let saves = context.saves;
    let view = saves.load(CURRENT).unwrap_or_default();
    Round::new(game, seed, best(game.settings, saves), view, context.now_ms)
}

/// Returns the game that was left paused with these settings, if there is one.
fn paused_round(ClassicGame { settings, is_cpu }: ClassicGame, saves: &Saves) -> Option<Round> {
    let pause = saves.load(&settings.id()).filter(|_| !is_cpu)?;
    let mut round = Round::restored(settings, &pause);
    round.note_saved_best(best(settings, saves));
    Some(round)
}

fn change_view(round: &mut Round, saves: &Saves, change: impl FnOnce(&mut Pilot)) {
    if let Some(pilot) = &mut round.pilot {
        change(pilot);
        saves.save(CURRENT, &pilot.view);
    }
}

/// Applies `change` to the round. Each point is saved as it is scored, and the whole game is saved
/// as it is paused.
fn play(round: &mut Round, saves: &Saves, change: impl FnOnce(&mut Round)) -> Vec<Event> {
    let score = round.own_score();
    let was_over = round.is_over();
    let was_paused = round.is_paused();
    if !was_over {
        round.note_saved_best(best(round.settings, saves));
    }
    change(round);
    if let Some(pause) = round.as_pause().filter(|_| !was_paused) {
        saves.save(&round.settings.id(), &pause);
    } else if round.is_over() && !was_over && round.pilot.is_none() {
        saves.delete::<ClassicPause>(&round.settings.id());
    }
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
