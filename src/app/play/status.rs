//! Which one thing the line under the board says.

use super::{Event, Hint, Play};
use crate::{
    app::route_search::Par,
    grid::Direction,
    labyrinth::{self, Effect, Refusal, levels::Level},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Insight(&'static Level),
    Refused(Direction, Refusal),
    Hint(Hint),
    ParLost(Hint),
    NeverAWayOut,
    CutOff,
    TappedOutOfLine,
    Restarted,
    FollowedAnotherTab,
    Undrawn,
    WentBack,
    Challenged {
        score: i32,
    },
    /// What the last move met, if that was more than floor.
    Met(Effect),
    /// The level's lesson or the map's tip, if there is one.
    Tip,
    Resumed,
}

impl Status {
    /// `event` is the latest since the screen was opened. The first arm that fits wins.
    pub fn of(play: &Play, event: Option<&Event>) -> Status {
        let game = play.session.game();
        if let Some(level) = play.advisor.insight() {
            return Self::Insight(level);
        }
        match (event, play.advisor.hint(game)) {
            (Some(&Event::Refused(way, refusal)), _) => Self::Refused(way, refusal),
            (_, Some(hint)) if play.advisor.has_lost_par(game) && hint.par != Par::NoRoute => {
                Self::ParLost(hint)
            }
            (_, Some(hint)) => Self::Hint(hint),
            _ if play.session.exit_is_cut_off() && game.steps() == 0 => Self::NeverAWayOut,
            _ if play.session.exit_is_cut_off() => Self::CutOff,
            (Some(Event::TappedOutOfLine), _) => Self::TappedOutOfLine,
            (Some(Event::Restarted), _) => Self::Restarted,
            (Some(Event::FollowedAnotherTab), _) => Self::FollowedAnotherTab,
            (Some(Event::Undrawn), _) => Self::Undrawn,
            (Some(Event::WentBack), _) => Self::WentBack,
            _ if game.steps() == 0 => match &play.stage.rival {
                Some(rival) => Self::Challenged { score: rival.score() },
                None => Self::Tip,
            },
            (Some(Event::Moved(_) | Event::Redone), _) => {
                let met = game.last_effect().filter(|it| it.event != labyrinth::Event::Floor);
                met.map_or(Self::Tip, Self::Met)
            }
            (Some(_), _) => Self::Tip,
            (None, _) => Self::Resumed,
        }
    }

    pub fn is_warning(self) -> bool {
        matches!(self, Self::Refused(..) | Self::ParLost(_) | Self::NeverAWayOut | Self::CutOff)
    }
}
