//! This module chooses the steps that are offered once the snake has stopped.

use super::{Phase, Play, Replay, Timing, Watched};
use crate::app::address::Source;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// Opens the next level, or another endless maze.
    Onwards,
    AllLevels,
    /// Opens the daily maze that is to be played next.
    OtherDaily,
    ShareResult,
    Challenge,
    /// Shows the challenger's route beside the player's.
    TheirRoute,
    Review,
    /// Goes on by hand from just before the mistake that is shown, or else from the move that is.
    GoOn,
    /// Watches the better way from the current mistake.
    BetterLine,
    /// Comes back from the better way to the route that is under review.
    MainLine,
    PlayAgain,
    Undo,
    /// Stops watching, with a new game if the player's own is finished.
    PlayYourself,
    Tries,
}

impl NextStep {
    /// Returns the steps on offer, the most wanted first. Enter takes the very first.
    pub fn offered(play: &Play) -> Vec<Self> {
        Self::wanted(play).iter().flat_map(|step| step.if_possible(play)).collect()
    }

    fn wanted(play: &Play) -> Vec<Self> {
        use NextStep::*;
        if play.viewer.variation.is_some() {
            return vec![MainLine, GoOn];
        }
        let is_rewound = play.viewer.replay.as_ref().is_some_and(Replay::is_rewound);
        let go_back = if is_rewound { GoOn } else { Undo };
        let is_daily = play.daily_status.is_some();
        let is_set_puzzle = play.opened.is_set_puzzle();
        let mut steps = match play.phase() {
            Phase::Playing => return Vec::new(),
            Phase::Watching(Watched::Own { .. }) => vec![GoOn, PlayYourself, Review, Tries],
            Phase::Watching(_) => vec![PlayYourself, Review],
            Phase::Finished if is_daily && play.is_perfect() => {
                vec![ShareResult, OtherDaily, Review, PlayAgain, Challenge, Tries]
            }
            // A review costs the crown, so Enter must not start one.
            Phase::Finished if is_daily => {
                vec![PlayAgain, OtherDaily, ShareResult, Review, go_back, Challenge, Tries]
            }
            Phase::Finished if is_set_puzzle && play.is_perfect() => {
                vec![Onwards, PlayAgain, Review, Challenge, GoOn, Tries]
            }
            Phase::Finished if play.opened.rival.is_some() => {
                vec![PlayAgain, Challenge, Onwards, Review, go_back, Tries]
            }
            Phase::Finished if is_set_puzzle => {
                vec![Review, PlayAgain, go_back, Onwards, Challenge, Tries]
            }
            Phase::Finished => vec![PlayAgain, Review, go_back, Challenge, Tries],
        };
        if play.viewer.mistakes().is_empty() {
            steps.insert(1, TheirRoute);
        } else {
            // A review that has found a mistake leads with trying again from there.
            steps.retain(|step| !matches!(step, GoOn | Undo | Challenge));
            steps.splice(..0, [GoOn, BetterLine]);
        }
        steps
    }

    /// Returns the step if it can be taken now, or the one that takes its place.
    fn if_possible(self, play: &Play) -> Option<Self> {
        let Play { opened, viewer, .. } = play;
        let is_finished = play.phase() == Phase::Finished;
        let is_possible = match self {
            Self::Onwards if !opened.is_set_puzzle() => false,
            Self::Onwards => {
                let is_endless = matches!(opened.maze, Source::Endless(..));
                let has_next = is_endless || opened.maze.next_level().is_some();
                return Some(if has_next { self } else { Self::AllLevels });
            }
            // Today's other maze waits until this one is at par.
            Self::OtherDaily => play.daily_status.is_some_and(|status| {
                status.next.is_some() && (status.timing != Timing::Today || play.is_perfect())
            }),
            Self::GoOn if is_finished && viewer.mistakes().is_empty() => {
                viewer.replay.as_ref().is_some_and(Replay::is_rewound)
            }
            Self::Review => viewer.review.is_none() && viewer.can_review(),
            Self::TheirRoute => {
                is_finished && opened.rival.is_some() && !play.surroundings.shows_rival
            }
            Self::Tries => play.route_count() > 1,
            _ => true,
        };
        is_possible.then_some(self)
    }
}
