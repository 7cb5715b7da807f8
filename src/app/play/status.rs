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

impl Play {
    /// `event` is the latest since the screen was opened. The first arm that fits wins.
    pub fn status(&self, event: Option<&Event>) -> Status {
        let game = self.session.game();
        if let Some(level) = self.insight() {
            return Status::Insight(level);
        }
        match (event, self.hint()) {
            (Some(&Event::Refused(way, refusal)), _) => Status::Refused(way, refusal),
            (_, Some(hint)) if self.has_lost_par() && hint.par != Par::NoRoute => {
                Status::ParLost(hint)
            }
            (_, Some(hint)) => Status::Hint(hint),
            _ if self.session.exit_is_cut_off() && game.steps() == 0 => Status::NeverAWayOut,
            _ if self.session.exit_is_cut_off() => Status::CutOff,
            (Some(Event::TappedOutOfLine), _) => Status::TappedOutOfLine,
            (Some(Event::Restarted), _) => Status::Restarted,
            (Some(Event::FollowedAnotherTab), _) => Status::FollowedAnotherTab,
            (Some(Event::Undrawn), _) => Status::Undrawn,
            (Some(Event::WentBack), _) => Status::WentBack,
            _ if game.steps() == 0 => match &self.stage.rival {
                Some(rival) => Status::Challenged { score: rival.score() },
                None => Status::Tip,
            },
            (Some(Event::Moved(_) | Event::Redone), _) => {
                let met = game.last_effect().filter(|it| it.event != labyrinth::Event::Floor);
                met.map_or(Status::Tip, Status::Met)
            }
            (Some(_), _) => Status::Tip,
            (None, _) => Status::Resumed,
        }
    }
}

impl Status {
    pub fn is_warning(self) -> bool {
        matches!(self, Self::Refused(..) | Self::ParLost(_) | Self::NeverAWayOut | Self::CutOff)
    }
}
