//! This module chooses the steps that are offered once the snake has stopped.

use super::{Phase, Play, Timing, Watched};
use crate::{app::address::Source, labyrinth::cpu::Walker};

/// This many buttons fit one row on a phone.
const MOST_ON_SCREEN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// Opens the next level, or another endless maze.
    Onwards,
    AllLevels,
    /// Opens the daily maze that is to be played next.
    OtherDaily,
    Share,
    /// Plays the player's finished game again on the board.
    Replay,
    /// Watches another run of Random.
    RollAgain,
    /// Shows the challenger's route beside the player's.
    TheirRoute,
    Review,
    /// Goes on by hand from just before the current mistake, or else from the move that is shown.
    GoOn,
    /// Names the cause of the current mistake.
    Answer,
    /// Watches the better way from the current mistake.
    BetterLine,
    /// Comes back from the better way to the route that is under review.
    MainLine,
    PlayAgain,
    Undo,
    /// Stops watching, with a new game if the player's own is finished.
    PlayYourself,
}

impl NextStep {
    /// Returns the steps that are on the screen. Enter takes the first.
    pub fn offered(play: &Play) -> Vec<Self> {
        let mut steps = Self::possible(play);
        if play.phase() == Phase::Finished && play.viewer.review.is_none() {
            // A result has one way on, beside Share and Review.
            let is_standing = |step: &Self| matches!(step, Self::Share | Self::Review);
            let way_on = steps.iter().copied().find(|step| !is_standing(step));
            steps.retain(|step| is_standing(step) || Some(*step) == way_on);
        }
        steps.truncate(MOST_ON_SCREEN);
        steps
    }

    /// Returns the steps that can be taken, but are not on the screen.
    pub fn in_menu(play: &Play) -> Vec<Self> {
        let offered = Self::offered(play);
        Self::possible(play).into_iter().filter(|step| !offered.contains(step)).collect()
    }

    fn possible(play: &Play) -> Vec<Self> {
        Self::wanted(play).iter().flat_map(|step| step.if_possible(play)).collect()
    }

    /// Returns the steps that suit the situation, the most wanted first.
    fn wanted(play: &Play) -> Vec<Self> {
        use NextStep::*;
        if play.viewer.variation.is_some() {
            return vec![MainLine, GoOn];
        }
        let is_daily = play.daily_status.is_some();
        let mut steps = match play.phase() {
            Phase::Playing => return Vec::new(),
            Phase::Watching(Watched::Own { .. }) => vec![GoOn, PlayYourself, Review],
            Phase::Watching(Watched::Walker { walker: Walker::Random { .. }, .. }) => {
                vec![PlayYourself, RollAgain, Review]
            }
            Phase::Watching(_) => vec![PlayYourself, Review],
            Phase::Finished if is_daily && play.is_perfect() => {
                vec![Share, GoOn, OtherDaily, PlayAgain, Review, TheirRoute, Replay]
            }
            Phase::Finished if play.is_perfect() => {
                vec![GoOn, Onwards, PlayAgain, Share, Review, TheirRoute, Replay]
            }
            Phase::Finished => {
                vec![GoOn, PlayAgain, Share, Review, Onwards, OtherDaily, TheirRoute, Undo, Replay]
            }
        };
        if !play.viewer.mistakes().is_empty() {
            // A review that has found a mistake leads with trying again from there.
            steps.retain(|step| !matches!(step, GoOn | Undo | Share));
            steps.splice(..0, [GoOn, if play.viewer.shows_answer() { BetterLine } else { Answer }]);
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
                viewer.replay.as_ref().is_some_and(|replay| replay.is_rewound())
            }
            Self::Review => viewer.review.is_none() && viewer.can_review(),
            Self::TheirRoute => {
                is_finished && opened.rival.is_some() && !play.surroundings.shows_rival
            }
            Self::Replay => play.shows_result_card(),
            _ => true,
        };
        is_possible.then_some(self)
    }
}
