//! Actions are what the Labyrinth's screen can be asked to do, and events say what has happened.

use super::{Move, NextStep, ReplayAction};
use crate::{
    app::{address::Mode, cues::Cue, help::Stake, jobs::task, viewport::Intent},
    grid::{Direction, Position},
    labyrinth::{self, Effect, Refusal},
};

#[derive(Clone, Debug)]
pub enum Action {
    Move(Move),
    /// The mouse is over this cell.
    Point(Option<Position>),
    Hint,
    /// The player has been told what help does, and still wants it.
    AcceptHelp,
    /// The player picks a mode.
    Choose(Mode),
    /// The address has changed to this mode, as by Back.
    Show(Mode),
    Take(NextStep),
    Replay(ReplayAction),
    CloseReview,
    /// Shows the mistake that comes this many places further down the ranking, or up if negative.
    TurnToMistake(isize),
    /// Goes back to the mistake that is practised, names its cause and draws the better way.
    ShowAnswer,
    /// Shows or hides the player's best route, as a faint line.
    ShowOwnBest(bool),
    Task(TaskKind, task::Action),
    Open(Panel),
    ClosePanel,
    /// The typed moves have changed. `None` stands for a text that is too long to take.
    Type(Option<String>),
    Edit,
    Mute(bool),
}

/// This says which of the screen's tasks a worker is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaskKind {
    Par,
    Hint,
    Review,
    OtherPlan,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Menu,
    Rules,
    Share,
    TypeMoves,
    Tries,
    /// This panel asks whether to show the help that the player has asked for.
    Help(Stake),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Effect),
    Refused(Direction, Refusal),
    Undone,
    Redone,
    /// The snake has gone back by several moves at once.
    WentBack,
    /// The player goes on from another route, and their own game is kept as given up.
    GamePutAside,
    Restarted,
    /// This takes the place of the last event, so that a refusal on show gives way to the hint.
    HintAsked,
    GotOut {
        is_perfect: bool,
    },
    /// The board now shows the moves made in another tab.
    FollowedAnotherTab,
    Unmuted,
    GoTo(String),
    /// The page goes to this address, and leaves no step in the history for Back to return to.
    GoInstead(String),
}

impl Action {
    pub fn of(intent: Intent) -> Option<Self> {
        Some(Self::Move(match intent {
            Intent::Point(at) => return Some(Self::Point(at)),
            Intent::Swipe(direction) => Move::Step(direction),
            Intent::Tap(at) => Move::Tap(at),
            Intent::Trace { by, is_new } => Move::Draw { by, is_new },
            _ => return None,
        }))
    }
}

impl TaskKind {
    pub const ALL: [Self; 4] = [Self::Par, Self::Hint, Self::Review, Self::OtherPlan];
}

impl Event {
    /// Returns whether the event tells of a change to the moves on the board.
    pub(super) fn is_move(&self) -> bool {
        use Event::*;
        matches!(self, Moved(_) | Undone | Redone | WentBack | GamePutAside | Restarted)
    }

    pub(super) fn cue(&self) -> Option<Cue> {
        use labyrinth::Event::{Bite, Coin, Drill, Exit, Floor, Trap, Wall};
        match self {
            Self::Moved(effect) => match effect.event {
                Floor | Exit => None,
                Coin => Some(Cue::Gain),
                Trap | Bite if effect.points < 0 => Some(Cue::Loss),
                Trap | Bite => Some(Cue::Bump),
                Drill => Some(Cue::Tool),
                Wall => Some(Cue::Drilling),
            },
            Self::Refused(..) => Some(Cue::Bump),
            Self::GotOut { is_perfect: true } => Some(Cue::Triumph),
            Self::GotOut { is_perfect: false } => Some(Cue::Finish),
            Self::Unmuted => Some(Cue::Gain),
            _ => None,
        }
    }
}
