//! The rules of tries and help, written apart from the product and as plainly as can be.

/// One person's play on one puzzle. Moves are letters.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub tries: Vec<Try>,
    pub given_up: Vec<String>,
    pub board: String,
    pub has_seen_help: bool,
    /// A challenge on the puzzle has been opened.
    pub is_challenged: bool,
    undone: Vec<char>,
    /// What Undo would bring back after a restart: the moves, and those that were undone.
    before_restart: Option<(String, Vec<char>)>,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub moves: String,
    /// Counted from the first day of the test.
    pub day: usize,
    pub had_help: bool,
}

impl Model {
    pub fn is_a_try(&self, moves: &str) -> bool {
        self.tries.iter().any(|old| old.moves == moves)
    }

    /// The best try and its number. Of the routes that the test plays, the shorter is the better.
    pub fn best(&self) -> Option<(usize, &Try)> {
        (1..).zip(&self.tries).min_by_key(|(_, old)| old.moves.len())
    }

    pub fn step(&mut self, letter: char) {
        self.give_up_restarted_route();
        self.board.push(letter);
        self.undone.clear();
    }

    pub fn get_out(&mut self, day: usize) {
        if !self.is_a_try(&self.board) {
            self.tries.push(Try { moves: self.board.clone(), day, had_help: self.has_seen_help });
        }
    }

    pub fn undo(&mut self) {
        match self.before_restart.take() {
            Some(before) => (self.board, self.undone) = before,
            None => self.undone.extend(self.board.pop()),
        }
    }

    pub fn redo(&mut self) {
        self.board.extend(self.undone.pop());
    }

    pub fn restart(&mut self) {
        if !self.board.is_empty() {
            let before = (std::mem::take(&mut self.board), std::mem::take(&mut self.undone));
            self.before_restart = Some(before);
        }
    }

    pub fn go_on_from(&mut self, moves: &str) {
        self.restart();
        self.give_up_restarted_route();
        self.board = moves.to_owned();
        self.undone.clear();
    }

    /// Play again has been pressed, and no move made since.
    pub fn hides_a_result(&self) -> bool {
        self.before_restart.as_ref().is_some_and(|(moves, _)| self.is_a_try(moves))
    }

    fn give_up_restarted_route(&mut self) {
        if let Some((moves, _)) = self.before_restart.take()
            && !self.is_a_try(&moves)
        {
            self.given_up.push(moves);
        }
    }
}
