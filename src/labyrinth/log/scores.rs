//! What a log's routes are worth, by replaying them on its puzzle.

use std::cmp::Reverse;

use super::{Board, Help, Log, Try};
use crate::{
    calendar::Day,
    labyrinth::{Game, Puzzle, solver::Best, stars},
};

/// A log keeps this many of its latest tries, besides those that something rests on.
const MOST_FINISHED: usize = 100;
const MOST_UNFINISHED: usize = 20;
/// Or fewer, where they have more moves than this in all.
const MOST_MOVES: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    /// In order.
    pub tries: Vec<Scored>,
    /// The solver's best.
    pub found: Option<Best>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    pub attempt: Try,
    pub score: i32,
}

impl Log {
    /// Routes that are not what they claim to be, as from a damaged backup, count for nothing.
    pub fn scores(&self, puzzle: &Puzzle) -> Scores {
        let start = Game::new(puzzle);
        let score = |attempt: Try| {
            let game = start.clone().continued(&attempt.moves).ok()?;
            (game.escaped() || attempt.finish.is_none())
                .then(|| Scored { attempt, score: game.score() })
        };
        let restarted = self.open_try().filter(|_| self.board.is_restarted);
        let found = self.found.iter().filter_map(|route| Best::replayed(&start, route.clone()));
        Scores {
            tries: self.tries.iter().cloned().chain(restarted).filter_map(score).collect(),
            found: found.max_by_key(|best| best.score),
        }
    }

    /// Whether both have the same scores, which most moves leave as they are.
    pub fn scores_as(&self, other: &Self) -> bool {
        (&self.tries, &self.found, self.board.is_restarted)
            == (&other.tries, &other.found, other.board.is_restarted)
    }

    /// Clears a board whose moves are illegal, and a search whose route is.
    pub fn checked_against(mut self, puzzle: &Puzzle) -> Self {
        if Game::replay(puzzle, &self.board.moves).is_err() {
            self.board = Board { changed_at: self.board.changed_at, ..Board::default() };
        }
        if self
            .found
            .iter()
            .any(|route| Best::replayed(&Game::new(puzzle), route.clone()).is_none())
        {
            (self.found, self.search) = Default::default();
        }
        self
    }

    /// Forgets old tries. The numbers of the later ones still count them.
    pub fn shrink(&mut self, scores: &Scores) {
        let needed = [Help::Clean, Help::Unaided, Help::Assisted].map(|help| scores.best(help));
        let needed = Vec::from_iter(
            needed
                .into_iter()
                .chain([scores.first_finish(), scores.longest_unfinished()])
                .flatten()
                .map(|it| &it.attempt),
        );
        let shown = self.finished_with(&self.board.moves).cloned();
        let (mut finished, mut unfinished, mut moves) = (0, 0, 0);
        self.tries.reverse();
        self.tries.retain(|it| {
            let (count, most) = match it.finish {
                Some(_) => (&mut finished, MOST_FINISHED),
                None => (&mut unfinished, MOST_UNFINISHED),
            };
            (*count, moves) = (*count + 1, moves + it.moves.len());
            *count <= most && moves <= MOST_MOVES
                || needed.contains(&it)
                || shown.as_ref() == Some(it)
        });
        self.tries.reverse();
    }
}

impl Scores {
    /// The first of the best finished tries with no more help than this.
    pub fn best(&self, most_help: Help) -> Option<&Scored> {
        let counts =
            |it: &&Scored| it.attempt.finish.is_some_and(|finish| finish.help <= most_help);
        self.tries.iter().filter(counts).min_by_key(|it| Reverse(it.score))
    }

    /// The one that is compared with other people's.
    pub fn result(&self) -> Option<&Scored> {
        self.best(Help::Clean).or_else(|| self.best(Help::Assisted))
    }

    /// The third star allows no more help than `most_help`.
    pub fn stars(&self, par: i32, most_help: Help) -> u8 {
        self.tries.iter().map(|it| it.stars(par, most_help)).max().unwrap_or(0)
    }

    pub fn first_day(&self) -> Option<Day> {
        self.first_finish()?.attempt.finish?.day
    }

    fn longest_unfinished(&self) -> Option<&Scored> {
        self.tries
            .iter()
            .filter(|it| it.attempt.finish.is_none())
            .max_by_key(|it| it.attempt.moves.len())
    }

    fn first_finish(&self) -> Option<&Scored> {
        let dated = self.tries.iter().filter_map(|it| Some((it.attempt.finish?.day?, it)));
        dated.min_by_key(|&(day, _)| day).map(|(_, it)| it)
    }
}

impl Scored {
    pub fn stars(&self, par: i32, most_help: Help) -> u8 {
        self.attempt.finish.map_or(0, |finish| stars(self.score, par, finish.help > most_help))
    }

    pub fn is_clean(&self) -> bool {
        self.attempt.finish.is_some_and(|finish| finish.help == Help::Clean)
    }
}
