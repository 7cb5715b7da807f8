//! The game that is played by hand on a stage, kept in step with its saved copy.

use std::rc::Rc;

use super::Stage;
use crate::{
    app::address::Source,
    grid::Direction,
    labyrinth::{Effect, Event, Game, Help, History, Puzzle, Refusal},
    saves::{DailyHelp, Saves},
};

#[derive(Clone, Debug)]
pub struct Session {
    stage: Rc<Stage>,
    save_id: String,
    history: History,
    /// The saved copy as it was last seen. Opening a game may move the cursor without saving that,
    /// because a visit must not change the game that another tab is showing.
    saved: History,
    game: Game,
    exit_is_cut_off: bool,
    /// The route to beat is one that the player made on the puzzle itself.
    knows_rival: bool,
}

impl Session {
    pub(super) fn resume(stage: &Rc<Stage>, saves: &Saves) -> Self {
        let save_id = stage.save_id();
        let saved = load(&save_id, &stage.puzzle, saves);
        let mut session = Self {
            stage: stage.clone(),
            save_id,
            history: saved.clone(),
            saved,
            game: Game::new(&stage.puzzle),
            exit_is_cut_off: false,
            knows_rival: false,
        };
        session.replay();
        if let Some(rival) = &stage.rival {
            let id = stage.puzzle.id();
            session.knows_rival = load(&id, &stage.puzzle, saves).contains(rival.route());
            // A challenge on a daily maze is one more attempt at it.
            if saves.load::<DailyHelp>(&id).is_some() && session.history.help() == Help::Never {
                session.note_help(saves);
            }
        }
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn exit_is_cut_off(&self) -> bool {
        self.exit_is_cut_off
    }

    /// Whether the player has made these very moves.
    pub(super) fn has_played(&self, game: &Game) -> bool {
        self.knows_rival || self.history.contains(game.route())
    }

    pub fn is_assisted(&self) -> bool {
        self.stage.is_assisted(self.history.help())
    }

    /// At the start, a restart is of use only to begin a clean attempt.
    pub fn can_restart(&self) -> bool {
        self.game.steps() > 0 || self.is_assisted() && !self.stage.is_contest()
    }

    /// Coming back to a finished game starts it again, but a contest shows its result.
    pub(super) fn come_back(&mut self) {
        if !self.stage.is_contest() {
            if self.game.escaped() {
                self.change(History::restart);
            }
        } else if self.game.steps() == 0 {
            let earlier = self.history.undone();
            if earlier.is_finished() {
                self.change(|history| *history = earlier);
            }
        }
    }

    pub(super) fn step(&mut self, direction: Direction) -> Result<Effect, Refusal> {
        let effect = self.game.step(direction)?;
        self.history.push(direction);
        match effect.event {
            Event::Wall => self.exit_is_cut_off = self.game.exit_is_cut_off(),
            Event::Exit => self.history.finish(),
            _ => {}
        }
        Ok(effect)
    }

    /// `change` has to leave only legal moves.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        self.replay();
    }

    pub(super) fn save(&mut self, saves: &Saves) {
        saves.save(&self.save_id, &self.history);
        self.saved = self.history.clone();
    }

    /// Saves that help was seen, and nothing else.
    pub(super) fn note_help(&mut self, saves: &Saves) {
        self.history.note_help();
        self.saved.note_help();
        saves.save(&self.save_id, &self.saved);
        if let Source::Daily(daily) = self.stage.source {
            saves.save(&self.save_id, &DailyHelp { date: daily.day.to_string() });
        }
        // What is seen in a challenge helps just as much on the puzzle itself.
        if self.stage.rival.is_some() {
            let id = self.stage.puzzle.id();
            let mut plain = load(&id, &self.stage.puzzle, saves);
            plain.note_help();
            saves.save(&id, &plain);
        }
    }

    /// A finished challenge is also the player's game on its puzzle, if they have none yet. So a
    /// friend's challenge on today's maze counts as the daily, rather than spoiling it.
    pub(super) fn share_finish(&self, saves: &Saves) {
        let id = self.stage.puzzle.id();
        if self.stage.rival.is_some() && load(&id, &self.stage.puzzle, saves) == History::default()
        {
            saves.save(&id, &self.history);
        }
    }

    /// Takes over what another tab has saved. True if that changes the moves on the board.
    pub(super) fn follow(&mut self, saves: &Saves) -> bool {
        // Most often nothing has changed, and then there is no need to replay it to check it.
        let check = |saved: History| {
            if saved == self.saved {
                Some(saved)
            } else {
                saved.checked_against(&self.stage.puzzle)
            }
        };
        let Some(saved) = saves.load_checked(&self.save_id, check) else { return false };
        if saved == self.saved {
            return false;
        }
        let (before, had_come_back) = (self.game.route().clone(), self.history != self.saved);
        let has_moved = saved.moves() != self.saved.moves();
        self.saved = saved.clone();
        self.change(|history| *history = saved);
        if had_come_back && !has_moved {
            self.come_back();
        }
        *self.game.route() != before
    }

    fn replay(&mut self) {
        let replayed = Game::new(&self.stage.puzzle).continued(self.history.moves());
        self.game = replayed.expect("a history holds only legal moves");
        self.exit_is_cut_off = self.game.exit_is_cut_off();
        if self.game.escaped() {
            self.history.finish();
        }
    }
}

fn load(id: &str, puzzle: &Puzzle, saves: &Saves) -> History {
    saves.load_checked(id, |saved: History| saved.checked_against(puzzle)).unwrap_or_default()
}
