//! What is offered once the snake has stopped.

use super::{Event, Move, Panel, Phase, Play, Watched};
use crate::app::{
    Context,
    address::{Mode, Source},
    daily::Daily,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    /// The next level, or another endless maze.
    Onwards,
    AllLevels,
    OtherDaily(Daily),
    ShareResult,
    Challenge,
    Review,
    /// Goes on by hand from just before the mistake that is shown, or else from the move that is.
    RetryMistake,
    PlayAgain,
    Undo,
    /// Stops watching, with a new game if the player's own is finished.
    PlayYourself,
}

impl Play {
    /// The first is the obvious one, which Enter takes.
    pub fn next_steps(&self) -> Vec<NextStep> {
        use NextStep::*;
        let review = (self.review.is_none() && self.can_review()).then_some(Review);
        let retry = self.mistakes().first().map(|_| RetryMistake);
        let challenge = self.challenge().map(|_| Challenge);
        let (again, undo) = (Some(PlayAgain), Some(Undo));
        let steps = match (&self.phase, &self.stage.source) {
            (Phase::Playing { .. }, _) => return Vec::new(),
            (Phase::Watching(_), _) => [retry, Some(PlayYourself), review, None],
            (_, Source::Daily(_)) if retry.is_some() => [retry, again, Some(ShareResult), None],
            (_, Source::Daily(daily)) if self.is_perfect() => {
                let other = self.records.is_twin_due.then(|| OtherDaily(daily.twin()));
                [Some(ShareResult), other, review, again]
            }
            // A review would mark every later try, so it must not be what Enter takes.
            (_, Source::Daily(_)) => [again, Some(ShareResult), review, undo],
            (_, source) if self.stage.is_set_puzzle() => {
                let goes_on =
                    matches!(source, Source::Endless(..)) || source.next_level().is_some();
                let onwards = Some(if goes_on { Onwards } else { AllLevels });
                match review {
                    _ if self.is_perfect() => [onwards, again, review, challenge],
                    Some(_) => [review, again, undo, onwards],
                    None => [retry, again, onwards, None],
                }
            }
            _ if retry.is_some() => [retry, again, challenge, None],
            _ => [again, review, undo, challenge],
        };
        steps.into_iter().flatten().collect()
    }

    pub(super) fn take(&mut self, step: NextStep, context: &Context, events: &mut Vec<Event>) {
        let go_to = |source: Source| Event::GoTo(source.href(Mode::Manual));
        match step {
            NextStep::Onwards => events.extend(self.source_after(context).map(go_to)),
            NextStep::AllLevels => events.push(Event::GoTo(self.back.clone())),
            NextStep::OtherDaily(daily) => events.push(go_to(Source::Daily(daily))),
            NextStep::ShareResult => events.extend(self.records.daily.map(Event::ShareResult)),
            NextStep::Challenge => self.panel = Some(Panel::Challenge),
            NextStep::Review => self.open_review(),
            NextStep::RetryMistake => self.retry_mistake(context, events),
            NextStep::PlayAgain => self.play_by_hand(Move::Restart, context, events),
            NextStep::Undo => self.play_by_hand(Move::Undo, context, events),
            NextStep::PlayYourself => {
                let go_to = self.choose(Mode::Manual);
                if matches!(self.phase, Phase::Finished(_)) {
                    self.play_by_hand(Move::Restart, context, events);
                }
                events.push(go_to);
            }
        }
    }

    fn retry_mistake(&mut self, context: &Context, events: &mut Vec<Event>) {
        let Some(replay) = self.replay.as_ref().filter(|_| !self.mistakes().is_empty()) else {
            return;
        };
        let (game, shown) =
            (replay.game.clone(), replay.playback.step.min(replay.game.steps() - 1));
        let steps = self.shown_mistake().map_or(shown, |mistake| mistake.after);
        if matches!(self.phase, Phase::Finished(_)) {
            return self.play_by_hand(Move::BackTo(steps), context, events);
        }
        let moves = game.route()[..steps].iter().copied().collect();
        let (watched, go_to) = (self.phase.clone(), self.choose(Mode::Manual));
        self.play_by_hand(Move::TakeOver(moves), context, events);
        // A shared route stays on show here: its game goes on at the puzzle's own address.
        if matches!(watched, Phase::Watching(Watched::Shared(_))) {
            self.phase = watched;
        }
        events.push(go_to);
    }

    fn source_after(&self, context: &Context) -> Option<Source> {
        match self.stage.source {
            Source::Endless(difficulty, _) => {
                Some(Source::Endless(difficulty, (context.new_seed)()))
            }
            _ => self.stage.source.next_level(),
        }
    }
}
