//! This module asks the solver about a map or a route, within a time limit.

use std::time::Duration;

use crate::{
    analysis::review::{Review, Reviewer},
    cli::{best::DEFAULT_TIME, clock, clock::Budget},
    grid::{Cell, Grid},
    labyrinth::{Game, Map, Puzzle},
    solver::Findings,
};

const REVIEW_TIME: Duration = Duration::from_secs(2);

pub fn search(puzzle: &Puzzle, threads: usize) -> Findings {
    clock::solve(puzzle, Budget { time: DEFAULT_TIME, threads }, Findings::is_final)
}

/// Plays a shortest way out, which pays no heed to coins or traps.
pub fn shortest_way_out(puzzle: &Puzzle) -> Option<Game> {
    let mut bare = Grid::clone(puzzle.map.grid());
    for at in [Cell::Coin, Cell::Trap].into_iter().flat_map(|cell| puzzle.map.grid().find(cell)) {
        bare[at] = Cell::Floor;
    }
    let bare = Puzzle::new(Map::new(bare)?, puzzle.trap_rule);
    Game::replay(puzzle, &search(&bare, 1).best?.moves).ok()
}

pub fn finds_a_way_out(puzzle: &Puzzle, time: Duration) -> bool {
    beats(i32::MIN, puzzle, time)
}

/// Returns whether a route that scores more than `score` is found in time.
pub fn beats(score: i32, puzzle: &Puzzle, time: Duration) -> bool {
    let score = Some(score);
    let is_decided = |findings: &Findings| findings.score() > score || findings.bound <= score;
    clock::solve(puzzle, Budget { time, threads: 1 }, is_decided).score() > score
}

pub fn review(game: &Game, par: &Findings) -> Option<Review> {
    let mut reviewer = Reviewer::new(game);
    reviewer.suggest(&par.best.as_ref()?.moves);
    clock::review(game, &mut reviewer, Budget { time: REVIEW_TIME, threads: 1 }, |_| {});
    Some(reviewer.review())
}
