//! A saved game is an open puzzle's log and the game on the board, kept in step with the store.

use std::rc::Rc;

use crate::{
    app::{Context, challenge::Entry, opened_puzzle::OpenedPuzzle, progress},
    grid::Direction,
    labyrinth::{Effect, Event, Game, Refusal},
    saves::{
        Saves,
        log::{Log, Scores},
    },
};

#[derive(Clone, Debug)]
pub struct SavedGame {
    opened: Rc<OpenedPuzzle>,
    id: String,
    /// A game that is left half way is listed under this address.
    address: String,
    log: Log,
    /// This is the saved copy as last seen. Anything else in the store is another tab's work.
    saved: Log,
    game: Rc<Game>,
    exit_is_cut_off: bool,
    scores: Rc<Scores>,
    best: Option<Entry>,
}

impl SavedGame {
    /// Loads a puzzle's game. A finished game opens on its result, until a new game has a move.
    pub(super) fn open(opened: &Rc<OpenedPuzzle>, address: String, context: &Context) -> Self {
        let puzzle = &opened.puzzle;
        let saved = progress::log(&opened.puzzle, context.saves);
        let mut saved_game = Self {
            opened: opened.clone(),
            id: puzzle.id(),
            address,
            log: saved.clone().checked_against(puzzle),
            saved,
            game: Rc::new(Game::new(puzzle)),
            exit_is_cut_off: false,
            scores: Rc::default(),
            best: None,
        };
        saved_game.jump(Log::show_result);
        saved_game.score();
        let is_unanswered = opened.rival.is_some() && saved_game.best.is_none();
        let is_unlisted = saved_game.game.escaped() || saved_game.log.address().is_none();
        if is_unanswered || saved_game.log.is_half_way() && is_unlisted {
            saved_game.save_board(context);
        }
        saved_game
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Returns the player's best try.
    pub fn best(&self) -> Option<&Entry> {
        self.best.as_ref()
    }

    pub fn exit_is_cut_off(&self) -> bool {
        self.exit_is_cut_off
    }

    pub(super) fn step(&mut self, direction: Direction) -> Result<Effect, Refusal> {
        let effect = Rc::make_mut(&mut self.game).step(direction)?;
        self.log.push(direction);
        if effect.event == Event::Wall {
            self.exit_is_cut_off = self.game.exit_is_cut_off();
        }
        Ok(effect)
    }

    /// Changes the log and replays its moves. `change` has to leave only legal moves on the board.
    pub(super) fn jump(&mut self, change: impl FnOnce(&mut Log)) {
        change(&mut self.log);
        let replayed = Game::new(&self.opened.puzzle).continued(self.log.moves());
        self.game = Rc::new(replayed.expect("a log holds only legal moves"));
        self.exit_is_cut_off = self.game.exit_is_cut_off();
    }

    /// Saves the board, after the player's steps and jumps.
    pub(super) fn save_move(&mut self, context: &Context) {
        self.log.stamp(context.epoch_ms);
        self.save_board(context);
    }

    pub(super) fn note_help(&mut self, saves: &Saves) {
        if !self.log.has_seen_help {
            self.log.has_seen_help = true;
            self.save(saves);
        }
    }

    fn save_board(&mut self, context: &Context) {
        if self.game.escaped() {
            self.log.finish(context.today, context.epoch_ms);
            self.score();
        }
        // A challenge stays listed as one, even if it is gone on with at the maze's own address.
        let listed = self.log.address().filter(|_| self.opened.rival.is_none());
        self.log.list_at(Some(listed.unwrap_or(&self.address).to_owned()));
        self.save(context.saves);
    }

    /// Takes over what another tab has saved. Returns whether that changes the moves on the board.
    pub(super) fn follow(&mut self, saves: &Saves) -> bool {
        let Some(saved) = saves.load(&self.id).filter(|saved| *saved != self.saved) else {
            return false;
        };
        let before = self.game.clone();
        let mut log = Log::clone(&saved).checked_against(&self.opened.puzzle);
        if log.moves() == self.saved.moves() && self.log.finished_try().is_some() {
            log.show_result();
        }
        self.saved = saved;
        self.jump(|own| *own = log);
        self.score();
        self.game.route() != before.route()
    }

    fn save(&mut self, saves: &Saves) {
        saves.save(&self.id, &self.log);
        self.opened.keep_maze(saves);
        self.saved = self.log.clone();
    }

    fn score(&mut self) {
        self.scores = Rc::new(self.log.scores(&self.opened.puzzle));
        self.best = self.scores.best().map(|best| {
            let game = Game::replay(&self.opened.puzzle, &best.attempt.moves.0);
            Entry {
                game: Rc::new(game.expect("it has been scored")),
                had_help: best.attempt.had_help,
            }
        });
    }
}
