//! A game played by hand: what each action does to it.

use crate::{
    grid::{Direction, Position},
    labyrinth::{Game, History, Puzzle, Refusal, Route},
};

pub struct Session {
    pub history: History,
    pub game: Game,
    pub exit_is_cut_off: bool,
    pub last: Happened,
    /// What is left of a walk to a tapped cell.
    pub walk: Option<(Direction, u16)>,
    /// Counts actions, so that two alike can be told apart.
    pub serial: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Happened {
    Nothing,
    Moved,
    Refused(Direction, Refusal),
    TappedOutOfLine,
    Undone,
    Restarted,
}

#[derive(Clone)]
pub enum Action {
    Move(Direction),
    WalkTo(Position),
    WalkOn,
    /// Typed or pasted moves.
    Play {
        route: Route,
        from_start: bool,
    },
    Undo,
    Redo,
    Restart,
    /// The player has had help.
    Assist,
}

impl Session {
    /// `history` must be valid for `puzzle`.
    pub fn resume(puzzle: &Puzzle, history: History) -> Self {
        let game = Game::new(puzzle);
        let mut session = Self {
            history,
            game,
            exit_is_cut_off: false,
            last: Happened::Nothing,
            walk: None,
            serial: 0,
        };
        session.replay(Happened::Nothing);
        session
    }

    pub fn apply(&mut self, action: Action) {
        self.serial += 1;

        // A hurried player's next action finds the snake where the last tap sent it.
        while self.walk.is_some() && !matches!(action, Action::WalkOn) {
            self.walk_on();
        }
        match action {
            Action::Move(direction) => self.step(direction),
            Action::WalkTo(target) if target == self.game.body().head() => {}
            Action::WalkTo(target) => {
                self.last = Happened::TappedOutOfLine;
                self.walk = self.game.body().head().line_to(target);
                self.walk_on();
            }
            Action::WalkOn => self.walk_on(),
            // The dialog has checked them, but the snake may have walked on since.
            Action::Play { route, from_start: false }
                if self.game.clone().continued(&route).is_err() => {}
            Action::Play { route, from_start } => {
                if from_start {
                    self.history.restart();
                }
                route.iter().for_each(|&direction| self.history.push(direction));
                self.history.mark_assisted();
                self.replay(Happened::Moved);
            }
            Action::Undo => {
                self.history.undo();
                self.replay(Happened::Undone);
            }
            Action::Redo if self.history.can_redo() => {
                self.history.redo();
                self.replay(Happened::Moved);
            }
            Action::Restart if self.history.can_restart() => {
                self.history.restart();
                self.replay(Happened::Restarted);
            }
            Action::Redo | Action::Restart => {}
            Action::Assist => {
                self.history.mark_assisted();
                self.last = Happened::Nothing;
            }
        }
    }

    fn walk_on(&mut self) {
        if let Some((direction, steps)) = self.walk.take() {
            self.step(direction);
            let goes_on = steps > 1 && self.last == Happened::Moved && !self.game.escaped();
            self.walk = goes_on.then_some((direction, steps - 1));
        }
    }

    fn step(&mut self, direction: Direction) {
        let drilled = self.game.tally().walls_drilled;
        self.last = match self.game.step(direction) {
            Ok(_) => {
                self.history.push(direction);
                Happened::Moved
            }
            Err(refusal) => Happened::Refused(direction, refusal),
        };
        if self.game.tally().walls_drilled != drilled {
            self.exit_is_cut_off = self.game.exit_is_cut_off();
        }
    }

    fn replay(&mut self, happened: Happened) {
        let replayed = Game::new(self.game.puzzle()).continued(self.history.moves());
        self.game = replayed.expect("a history holds only legal moves");
        self.exit_is_cut_off = self.game.exit_is_cut_off();
        self.last = happened;
    }
}
