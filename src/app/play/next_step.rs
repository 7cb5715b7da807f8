//! What is offered once the snake has stopped.

use super::{Phase, Play, Timing, Watched};
use crate::{app::address::Source, puzzles::daily::Daily};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// The next level, or another endless maze.
    Onwards,
    AllLevels,
    OtherDaily(Daily),
    ShareResult,
    Challenge,
    /// Shows the challenger's route beside the player's.
    TheirRoute,
    Review,
    /// Goes on by hand from just before the mistake that is shown, or else from the move that is.
    GoOn,
    /// Watches the better way from the current mistake.
    BetterLine,
    /// Comes back from that.
    MainLine,
    PlayAgain,
    Undo,
    /// Stops watching, with a new game if the player's own is finished.
    PlayYourself,
    Tries,
}

impl NextStep {
    /// The most wanted come first. Enter takes the very first.
    pub fn offered(play: &Play) -> Vec<Self> {
        use NextStep::*;
        let (viewer, opened, is_perfect) = (&play.viewer, &play.opened, play.is_perfect());
        if viewer.variation.is_some() {
            return vec![MainLine, GoOn];
        }
        let review = (viewer.review.is_none() && viewer.can_review()).then_some(Review);
        let retry = viewer.mistakes().first().map(|_| GoOn);
        let challenge = retry.is_none().then_some(Challenge);
        let tries = (play.route_count() > 1).then_some(Tries);
        let is_rewound =
            viewer.replay.as_ref().is_some_and(|it| it.playback.step < it.game.steps());
        let again = Some(PlayAgain);
        let back = retry.is_none().then_some(if is_rewound { GoOn } else { Undo });
        let goes_on =
            matches!(opened.maze, Source::Endless(..)) || opened.maze.next_level().is_some();
        let onwards = opened.is_set_puzzle().then_some(if goes_on { Onwards } else { AllLevels });
        let steps = match (play.phase(), play.daily_status) {
            (Phase::Playing, _) => return Vec::new(),
            (Phase::Watching(Watched::Own { .. }), _) => {
                vec![Some(GoOn), Some(PlayYourself), review, tries]
            }
            (Phase::Watching(_), _) => vec![retry, Some(PlayYourself), review],
            (Phase::Finished, Some(daily_status)) => {
                let (share, other) = (Some(ShareResult), daily_status.next.map(OtherDaily));
                match daily_status.timing {
                    _ if is_perfect => vec![share, other, review, again, challenge, tries],
                    // A review costs the crown, so it must not be what Enter takes.
                    Timing::Today => vec![retry, again, share, review, back, challenge, tries],
                    _ => vec![retry, again, other, share, review, back, challenge, tries],
                }
            }
            _ if is_perfect && onwards.is_some() => {
                vec![onwards, again, review, challenge, back.filter(|_| is_rewound), tries]
            }
            _ if opened.rival.is_some() => {
                vec![retry, again, challenge, onwards, review, back, tries]
            }
            _ if onwards.is_some() => {
                vec![retry.or(review), again, back, onwards, challenge, tries]
            }
            _ => vec![retry, again, review, back, challenge, tries],
        };
        let mut steps = Vec::from_iter(steps.into_iter().flatten());
        if retry.is_some() {
            steps.insert(1, BetterLine);
        } else if play.phase() == Phase::Finished
            && opened.rival.is_some()
            && !play.surroundings.shows_rival
        {
            steps.insert(1, TheirRoute);
        }
        steps
    }
}
