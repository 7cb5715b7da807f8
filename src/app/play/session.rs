//! A puzzle's log while it is open: the game on the board, kept in step with the saved copy.

use std::rc::Rc;

use super::Stage;
use crate::{
    app::{Context, address::Mode, progress},
    grid::Direction,
    labyrinth::{
        Effect, Event, Game, Refusal,
        log::{Help, Log, Scored, Scores},
    },
    saves::Saves,
};

#[derive(Clone, Debug)]
pub struct Session {
    stage: Rc<Stage>,
    id: String,
    log: Log,
    /// The saved copy as it was last seen. Anything else in its place is another tab's work.
    saved: Log,
    game: Rc<Game>,
    exit_is_cut_off: bool,
    scores: Rc<Scores>,
    best: Option<Rc<Game>>,
}

impl Session {
    /// A finished game opens on its result, until a move of another is made.
    pub(super) fn open(stage: &Rc<Stage>, context: &Context) -> Self {
        let (puzzle, saved) = (&stage.puzzle, progress::log(&stage.puzzle, context.saves));
        let mut session = Self {
            stage: stage.clone(),
            id: puzzle.id(),
            log: saved.clone().checked_against(puzzle),
            saved,
            game: Rc::new(Game::new(puzzle)),
            exit_is_cut_off: false,
            scores: Rc::default(),
            best: None,
        };
        session.jump(Log::show_result);
        session.score();
        if session.log.is_half_way() && (session.game.escaped() || session.log.address().is_none())
        {
            session.save_move(None, context);
        }
        session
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

    /// The player's best finished try, with help or without.
    pub fn best(&self) -> Option<&Rc<Game>> {
        self.best.as_ref()
    }

    pub fn game_of(&self, scored: &Scored) -> Rc<Game> {
        Rc::new(
            Game::replay(&self.stage.puzzle, &scored.attempt.moves).expect("it has been scored"),
        )
    }

    pub fn exit_is_cut_off(&self) -> bool {
        self.exit_is_cut_off
    }

    pub fn is_assisted(&self) -> bool {
        self.log.help() == Help::Assisted
    }

    pub(super) fn step(&mut self, direction: Direction) -> Result<Effect, Refusal> {
        let effect = Rc::make_mut(&mut self.game).step(direction)?;
        self.log.push(direction);
        if effect.event == Event::Wall {
            self.exit_is_cut_off = self.game.exit_is_cut_off();
        }
        Ok(effect)
    }

    /// `change` has to leave only legal moves on the board.
    pub(super) fn jump(&mut self, change: impl FnOnce(&mut Log)) {
        change(&mut self.log);
        let replayed = Game::new(&self.stage.puzzle).continued(self.log.moves());
        self.game = Rc::new(replayed.expect("a log holds only legal moves"));
        self.exit_is_cut_off = self.game.exit_is_cut_off();
    }

    /// After any steps and jumps. `time` is that of the player's move.
    pub(super) fn save_move(&mut self, time: Option<u64>, context: &Context) {
        if self.game.escaped() {
            self.log.finish(context.today);
        }
        // A challenge stays listed as one, even if it is gone on with at the maze's own address.
        let listed = self.log.address().filter(|_| self.stage.rival.is_none()).map(str::to_owned);
        self.log.list_at(listed.or_else(|| Some(self.stage.href(Mode::Manual))));
        self.log.stamp(time);
        self.save(context.saves);
    }

    /// Saves a change that leaves the moves on the board as they are.
    pub(super) fn note(&mut self, saves: &Saves, change: impl FnOnce(&mut Log, &Scores)) {
        let before = self.log.clone();
        change(&mut self.log, &self.scores);
        if self.log != before {
            self.log.stamp(None);
            self.save(saves);
        }
    }

    /// Takes over what another tab has saved. True if that changes the moves on the board.
    pub(super) fn follow(&mut self, saves: &Saves) -> bool {
        let Some(saved) = saves.load(&self.id).filter(|saved| *saved != self.saved) else {
            return false;
        };
        let (before, mut log) =
            (self.game.clone(), Log::clone(&saved).checked_against(&self.stage.puzzle));
        if log.moves() == self.saved.moves() && self.log.finished_try().is_some() {
            log.show_result();
        }
        self.saved = saved;
        self.jump(|own| *own = log);
        self.score();
        self.game.route() != before.route()
    }

    fn save(&mut self, saves: &Saves) {
        if !self.log.scores_as(&self.saved) {
            self.log.shrink(&self.log.scores(&self.stage.puzzle));
            self.score();
        }
        saves.save(&self.id, &self.log);
        self.saved = self.log.clone();
    }

    fn score(&mut self) {
        self.scores = Rc::new(self.log.scores(&self.stage.puzzle));
        self.best = self.scores.best(Help::Assisted).map(|best| self.game_of(best));
    }
}
