//! The rules of tries and help, written apart from the product and as plainly as can be.

/// One puzzle. Moves are letters.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub tries: Vec<Ended>,
    pub board: String,
    pub is_assisted: bool,
    pub has_seen_help: bool,
    undone: Vec<char>,
    /// What Undo would bring back after a restart: the moves, those undone, and whether it was assisted.
    before_restart: Option<(String, Vec<char>, bool)>,
}

#[derive(Clone, Debug)]
pub struct Ended {
    pub moves: String,
    pub finish: Option<Finished>,
}

#[derive(Clone, Copy, Debug)]
pub struct Finished {
    /// Counted from the first day of the test.
    pub day: usize,
    pub is_assisted: bool,
    pub is_clean: bool,
}

impl Model {
    pub fn finish_of(&self, moves: &str) -> Option<Finished> {
        self.tries.iter().find_map(|it| it.finish.filter(|_| it.moves == moves))
    }

    pub fn step(&mut self, letter: char) {
        self.end_restarted_try();
        self.board.push(letter);
        self.undone.clear();
    }

    pub fn get_out(&mut self, day: usize) {
        let is_assisted = self.is_assisted;
        match self
            .tries
            .iter_mut()
            .find_map(|it| it.finish.as_mut().filter(|_| it.moves == self.board))
        {
            Some(same) => same.is_assisted &= is_assisted,
            None => {
                let finish = Some(Finished { day, is_assisted, is_clean: !self.has_seen_help });
                self.tries.push(Ended { moves: self.board.clone(), finish });
            }
        }
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.before_restart.take() {
            (self.board, self.undone, self.is_assisted) = before;
            return;
        }
        if self.finish_of(&self.board).is_some() {
            self.is_assisted = self.has_seen_help;
        }
        self.undone.extend(self.board.pop());
    }

    pub fn redo(&mut self) {
        self.board.extend(self.undone.pop());
    }

    pub fn restart(&mut self) {
        if !self.board.is_empty() {
            self.before_restart = Some((
                std::mem::take(&mut self.board),
                std::mem::take(&mut self.undone),
                self.is_assisted,
            ));
        } else if self.is_assisted {
            self.undone.clear();
        }
        self.is_assisted = false;
    }

    pub fn go_on_from(&mut self, moves: &str) {
        self.restart();
        self.end_restarted_try();
        (self.board, self.undone, self.is_assisted) =
            (moves.to_owned(), Vec::new(), self.has_seen_help && !moves.is_empty());
    }

    pub fn see_hint(&mut self) {
        self.end_restarted_try();
        (self.is_assisted, self.has_seen_help) = (true, true);
    }

    pub fn see_other_help(&mut self) {
        if self.board.is_empty() && !self.undone.is_empty() && !self.is_assisted {
            self.board.extend(self.undone.drain(..).rev());
            self.restart();
        }
        self.has_seen_help = true;
        self.is_assisted |= !self.board.is_empty();
        self.before_restart.iter_mut().for_each(|before| before.2 = true);
    }

    /// Play again has been pressed, and no move made since.
    pub fn hides_a_result(&self) -> bool {
        self.before_restart.as_ref().is_some_and(|before| self.finish_of(&before.0).is_some())
    }

    pub fn has_played(&self, moves: &str) -> bool {
        let boards = [(&self.board, &self.undone)]
            .into_iter()
            .chain(self.before_restart.iter().map(|it| (&it.0, &it.1)));
        let whole = boards
            .map(|(board, undone)| board.chars().chain(undone.iter().rev().copied()).collect());
        whole
            .chain(self.tries.iter().map(|it| it.moves.clone()))
            .any(|own: String| own.starts_with(moves))
    }

    fn end_restarted_try(&mut self) {
        if let Some((moves, ..)) =
            self.before_restart.take().filter(|before| self.finish_of(&before.0).is_none())
        {
            self.tries.push(Ended { moves, finish: None });
        }
    }
}
