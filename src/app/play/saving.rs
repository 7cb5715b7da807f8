//! What is saved when the player moves.

use super::{Event, Move, Panel, Phase, Play, Records};
use crate::{
    app::{
        Context,
        address::{Mode, Source},
        progress, ratings,
    },
    labyrinth::History,
    saves::{CURRENT, LastPlayed, Preferences},
};

impl Play {
    pub(super) fn play_by_hand(
        &mut self,
        action: Move,
        context: &Context,
        events: &mut Vec<Event>,
    ) {
        let before = self.session.history().clone();
        // Undoing a restart brings a game back, and that is no new try.
        let is_onwards = action != Move::Undo;
        self.panel.take_if(|panel| *panel == Panel::Menu);
        self.make(action, events);
        if *self.session.history() == before {
            return;
        }
        self.session.save(context.saves);
        if follows_an_abandoned_try(&before) && self.session.game().steps() > 0 && is_onwards {
            self.note_try(false, context);
        }
        self.phase = self.by_hand(self.walk());
        if let Phase::Finished(finish) = &self.phase {
            let shared = |records: &Records| records.daily.map(|it| (it.score, it.is_assisted));
            let shared_before = shared(&Records::load(&self.stage, context));
            finish.record(&self.stage, context);
            self.session.share_finish(context.saves);
            self.records = Records::load(&self.stage, context);
            if is_onwards {
                self.note_try(shared(&self.records) != shared_before, context);
            }
            self.note_rating(context);
            events.push(Event::GotOut { is_perfect: self.is_perfect() });
        }
        self.note_progress(context);
        self.note_last_played(context);
    }

    pub(super) fn note_progress(&self, context: &Context) {
        let game = self.session.game();
        if game.steps() > 0 {
            progress::note_unfinished(&self.stage.source, !game.escaped(), context.saves);
        }
    }

    pub(super) fn note_rating(&self, context: &Context) {
        if self.stage.source.pack().is_some() {
            ratings::note(&self.stage.puzzle, self.par(), self.stars().unwrap_or(0), context.saves);
        }
    }

    fn note_try(&self, is_best: bool, context: &Context) {
        if let Source::Daily(daily) = self.stage.source {
            daily.note_try(is_best, context.saves);
        }
    }

    fn note_last_played(&self, Context { saves, .. }: &Context) {
        let source = &self.stage.source;
        let map = source.recipe().map(|_| self.stage.puzzle.map.to_string());
        saves.save(CURRENT, &LastPlayed { address: source.href(Mode::Manual), map });
        if let Source::Standard(trap_rule) = *source {
            saves.save(CURRENT, &Preferences { trap_rule });
        }
    }
}

/// A restart half way ends a try only once another begins, because until then it may be undone.
fn follows_an_abandoned_try(history: &History) -> bool {
    let earlier = (history.moves().is_empty() && !history.can_redo()).then(|| history.undone());
    earlier.is_some_and(|earlier| !earlier.moves().is_empty() && !earlier.is_finished())
}
