//! What is saved when the player moves.

use super::{Event, Move, Panel, Phase, Play, Records};
use crate::{
    app::{
        Context,
        address::{Mode, Source},
        progress, ratings,
    },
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
        let gives_up =
            action == Move::Restart && !before.moves().is_empty() && !before.is_finished();
        // Undoing a restart brings a finished game back, and that is no new try.
        let can_finish_a_try = action != Move::Undo;
        self.panel.take_if(|panel| *panel == Panel::Menu);
        self.make(action, events);
        if *self.session.history() == before {
            return;
        }
        self.session.save(context.saves);
        self.phase = self.by_hand(self.walk());
        if let Phase::Finished(finish) = &self.phase {
            let shared = |records: &Records| records.daily.map(|it| (it.score, it.is_assisted));
            let shared_before = shared(&Records::load(&self.stage, context));
            finish.record(&self.stage, context);
            self.session.share_finish(context.saves);
            if can_finish_a_try {
                self.note_try(
                    shared(&Records::load(&self.stage, context)) != shared_before,
                    context,
                );
            }
            self.records = Records::load(&self.stage, context);
            self.note_rating(context);
            events.push(Event::GotOut { is_perfect: self.is_perfect() });
        } else if gives_up {
            self.note_try(false, context);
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
