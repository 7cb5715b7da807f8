//! This module chooses the one thing that the line under the board says.

use super::{Arrival, DailyStatus, Event, Hint, Play, Progress};
use crate::{
    app::{address::Source, best_route::Par},
    grid::Direction,
    labyrinth,
    labyrinth::{Effect, Game, Refusal},
    saves::Topic,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatusLine {
    /// The line describes the way to the cell that is pointed at.
    Preview(Arrival),
    /// Every way to the cell that is pointed at is blocked, as by a wall or a trap.
    NoWayThere,
    /// Typed moves have been played up to one that was refused.
    TypedRefused,
    Refused(Direction, Refusal),
    Hint(Hint),
    Practice(Progress),
    NeverAWayOut,
    CutOff,
    Restarted,
    FollowedAnotherTab,
    WentBack,
    /// On a level, the snake is in a dead end that it can leave without a bite.
    FreeTurn,
    GamePutAside,
    /// The line gives the score to beat, or the verdict once the player has a try.
    Challenge,
    CrownAtStake,
    /// The last move met this, which was more than floor.
    Met(Effect),
    /// The line gives the level's lesson or the map's tip, if there is one.
    Tip,
    Resumed,
}

impl StatusLine {
    /// Chooses the line. `event` is the latest since the screen opened. The first arm that fits
    /// wins.
    pub fn of(play: &Play, event: Option<&Event>) -> StatusLine {
        let game = play.saved_game.game();
        let hint = play.hint();
        if play.mover.typing.refused.is_some() && hint.is_none() {
            return Self::TypedRefused;
        }
        if play.target().is_some() {
            return play
                .preview()
                .map_or(Self::NoWayThere, |preview| Self::Preview(preview.arrival));
        }
        let event = event.or(play.surroundings.opening_event.as_ref());
        if event == Some(&Event::GamePutAside) {
            return Self::GamePutAside;
        }
        let is_refused = matches!(event, Some(Event::Refused(..)));
        if let Some(progress) = play.practice_progress().filter(|_| !is_refused) {
            return Self::Practice(progress);
        }
        match (event, hint) {
            (Some(&Event::Refused(way, refusal)), _) => Self::Refused(way, refusal),
            _ if never_had_a_way_out(play) => Self::NeverAWayOut,
            (_, Some(hint)) => Self::Hint(hint),
            _ if play.saved_game.exit_is_cut_off() => Self::CutOff,
            (Some(Event::Restarted), _) => Self::Restarted,
            (Some(Event::FollowedAnotherTab), _) => Self::FollowedAnotherTab,
            (Some(Event::WentBack), _) => Self::WentBack,
            (None, _) if play.verdict().is_some() => Self::Challenge,
            _ if game.steps() == 0 && play.opened.rival.is_some() => Self::Challenge,
            _ if game.steps() == 0 && is_crown_at_stake(play) => Self::CrownAtStake,
            _ if game.steps() == 0 => Self::Tip,
            _ if matches!(play.opened.maze, Source::Level(_)) && has_free_turn(game) => {
                Self::FreeTurn
            }
            (Some(Event::Moved(_) | Event::Redone), _) => {
                let met =
                    game.last_effect().filter(|effect| effect.event != labyrinth::Event::Floor);
                met.map_or(Self::Tip, Self::Met)
            }
            (Some(_), _) => Self::Tip,
            (None, _) => Self::Resumed,
        }
    }

    pub fn is_warning(self) -> bool {
        match self {
            Self::Preview(arrival) => arrival.bite_points < 0,
            Self::TypedRefused
            | Self::Refused(..)
            | Self::Hint(Hint::ParLost { .. })
            | Self::Practice(Progress::Losing(_))
            | Self::NeverAWayOut
            | Self::CutOff => true,
            _ => false,
        }
    }
}

fn never_had_a_way_out(play: &Play) -> bool {
    play.advisor.par() == Par::NoRoute
        || play.saved_game.exit_is_cut_off() && play.opened.puzzle.map.exit_is_cut_off()
}

fn is_crown_at_stake(play: &Play) -> bool {
    let lacks_crown =
        |daily_status: DailyStatus| daily_status.report.is_none_or(|report| !report.has_crown);
    let knows_the_rules = !play.surroundings.introduction.contains(&Topic::Aim);
    knows_the_rules
        && play.daily_status.is_some_and(lacks_crown)
        && !play.saved_game.log().has_seen_help
}

fn has_free_turn(game: &Game) -> bool {
    let leads_on = |way: &Direction| {
        game.effect(*way).is_ok_and(|effect| effect.event != labyrinth::Event::Exit)
    };
    game.coins() <= 1 && Direction::ALL.into_iter().filter(leads_on).count() == 1
}
