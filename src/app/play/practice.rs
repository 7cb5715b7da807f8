//! Practice puts the snake before a mistake, and lets the player find the better way.

use super::{Event, Move, Phase, Play, Watched};
use crate::{
    analysis::review::{Cost, Mistake},
    app::{Context, Handover, address::Mode},
    labyrinth::{Game, Route},
};

#[derive(Clone, Debug)]
pub struct Practice {
    pub mistake: Mistake,
    /// These moves came before the mistake.
    lead_up: Route,
    pub(super) wants_answer: bool,
    /// The player has been told that they are past the mistake.
    pub(super) is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// The player has yet to make a move, and can still score this.
    Asking(i32),
    /// The solver is still checking the moves.
    Checking,
    OnTrack,
    Losing(Cost),
    /// The cause is named, and the better way drawn.
    Answered,
    /// The player is past the mistake, and can still score this.
    Past(i32),
}

impl Practice {
    pub(super) fn new(mistake: Mistake, lead_up: Route) -> Self {
        Self { mistake, lead_up, wants_answer: false, is_over: false }
    }

    /// Returns whether the practice goes on after a move that has led to `game`.
    pub(super) fn goes_on_in(&self, game: &Game) -> bool {
        !self.is_over && !game.escaped() && game.route().starts_with(&self.lead_up)
    }
}

impl Play {
    /// Goes on by hand from the route that is shown. Before a mistake, that begins a practice.
    pub(super) fn go_on(&mut self, context: &Context) -> Vec<Event> {
        let may_go_on = !self.viewer.mistakes().is_empty()
            || matches!(self.viewer.watched, None | Some(Watched::Own { .. }));
        let kept = self.viewer.moves_to_keep().filter(|_| may_go_on);
        let Some((replay, steps)) = self.viewer.replay.as_ref().zip(kept) else {
            return Vec::new();
        };
        let moves: Route = replay.game.route()[..steps].iter().copied().collect();
        let practice = self
            .viewer
            .current_mistake()
            .map(|mistake| Practice::new(mistake.clone(), moves.clone()));
        let events = if self.phase() == Phase::Finished {
            self.make(Move::BackTo(steps), context)
        } else if self.opened.shared.is_some() {
            context
                .memory
                .handover
                .replace(Some(Handover::GoOnFrom(moves, practice.clone().map(Box::new))));
            vec![self.choose(Mode::Manual)]
        } else {
            [vec![self.choose(Mode::Manual)], self.make(Move::GoOnFrom(moves), context)].concat()
        };
        self.begin_practice(practice);
        events
    }

    pub(super) fn show_answer(&mut self, context: &Context) -> Vec<Event> {
        let Some(practice) = &mut self.practice else { return Vec::new() };
        practice.wants_answer = true;
        practice.is_over = false;
        let back = Move::BackTo(practice.mistake.after);
        self.make(back, context)
    }

    /// Begins a practice. The player has chosen its mistake, so hints do not lead to an earlier one.
    pub(super) fn begin_practice(&mut self, practice: Option<Practice>) {
        self.practice = practice.filter(|_| self.phase() == Phase::Playing);
        let is_below_par = |practice: &&Practice| {
            Some(practice.mistake.better.ending.score) < self.advisor.par().score()
        };
        if let Some(practice) = self.practice.as_ref().filter(is_below_par) {
            self.ladder.accepted_loss = Some(practice.lead_up.to_vec());
        }
    }

    pub fn practice_progress(&self) -> Option<Progress> {
        let Practice { mistake, wants_answer, .. } = self.practice.as_ref()?;
        let game = self.saved_game.game();
        let made = game.route().get(mistake.after..)?;
        // The better way is known to lose nothing. Any other has to be reviewed.
        let is_known_way = mistake.better.moves.starts_with(made);
        if !is_known_way {
            let review = self.advisor.unseen_review.as_ref().and_then(|review| review.review());
            let Some(review) = review else { return Some(Progress::Checking) };
            if let Some(new) =
                review.mistakes.iter().find(|new| new.after + new.moves > mistake.after)
            {
                return Some(Progress::Losing(new.cost));
            }
            if review.shut_in_by.is_some() {
                return None;
            }
            if review.reviewed < game.steps() {
                return Some(Progress::Checking);
            }
        }
        let aim = mistake.better.ending.score;
        Some(if made.len() >= mistake.moves_shown() {
            Progress::Past(aim)
        } else if *wants_answer && is_known_way {
            Progress::Answered
        } else if made.is_empty() {
            Progress::Asking(aim)
        } else {
            Progress::OnTrack
        })
    }
}
