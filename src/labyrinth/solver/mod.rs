//! The best route, with an upper bound on every route. `docs/solver.md` explains the method.
//!
//! ```
//! use snake_labyrinth::{Game, Puzzle, TrapRule, labyrinth::solver::Solver};
//!
//! let puzzle = Puzzle::new("o._\n.$.".parse().unwrap(), TrapRule::Coins);
//! let mut solver = Solver::new(&Game::new(&puzzle));
//! while !solver.findings().is_final() {
//!     solver.advance(10_000);
//! }
//! assert_eq!(solver.findings().proven_score(), Some(1006));
//! ```

mod anneal;
mod escape;
mod exact;
mod findings;
mod flood;
mod maze;
mod pathfinder;

pub use self::findings::{Best, Findings};
use self::{
    anneal::Annealer,
    escape::{Escape, Verdict},
    exact::Prover,
    maze::{Kind, Maze, Spot},
};
use super::{COIN_POINTS, Game};

/// Work is counted in units of roughly ten nanoseconds of a desktop processor.
pub type Work = u64;

/// A few milliseconds: short enough for a caller to keep an eye on its clock and its messages.
pub const SLICE: Work = 500_000;

/// Deterministic: the same game and the same total of work give the same findings, however the
/// work is sliced.
pub struct Solver {
    game: Game,
    maze: Maze,
    findings: Findings,
    phase: Phase,
    work_given: Work,
    /// A step cannot stop half way, so this can be a little ahead of the work given.
    work_done: Work,
}

enum Phase {
    Escaping(Escape),
    Improving(Box<Improvers>),
}

struct Improvers {
    annealer: Annealer,
    prover: Prover,
    /// Positive when the annealer has had more than its share.
    balance: i64,
}

impl Solver {
    /// Looks for the best way to finish `game`, from wherever it stands.
    pub fn new(game: &Game) -> Self {
        let maze = Maze::of(game);
        let coins = maze.spots(Kind::Coin).count() as i32;
        let findings = if game.escaped() {
            let best = Best { moves: Default::default(), score: game.score() };
            Findings { best: Some(best), bound: Some(game.score()) }
        } else {
            let bound = game.score() + COIN_POINTS * coins - maze.apart(maze.head(), maze.exit);
            Findings { best: None, bound: (!game.exit_is_cut_off()).then_some(bound) }
        };
        Self {
            game: game.clone(),
            maze,
            findings,
            phase: Phase::Escaping(Escape::new()),
            work_given: 0,
            work_done: 0,
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn work_done(&self) -> Work {
        self.work_done
    }

    pub fn advance(&mut self, work: Work) {
        self.work_given = self.work_given.saturating_add(work);
        while self.work_done < self.work_given && !self.findings.is_final() {
            self.work_done += self.step().max(1);
        }
    }

    fn step(&mut self) -> Work {
        let maze = &self.maze;
        let mut found = None;
        let work = match &mut self.phase {
            Phase::Escaping(escape) => {
                match escape.step(maze) {
                    Verdict::Undecided => {}
                    Verdict::Impossible => self.findings.bound = None,
                    Verdict::Path(path) => {
                        let walls = flood::most_walls(maze);
                        let (annealer, prover) =
                            (Annealer::new(maze, &path, walls), Prover::new(maze, walls));
                        self.phase =
                            Phase::Improving(Box::new(Improvers { annealer, prover, balance: 0 }));
                        found = Some(path);
                    }
                }
                4 * maze.area() as Work
            }
            Phase::Improving(improvers) => improvers.step(maze, &mut self.findings, &mut found),
        };
        if let Some(path) = found {
            self.consider(&path);
        }
        work
    }

    /// Only what the real rules confirm is ever reported.
    fn consider(&mut self, path: &[Spot]) {
        let moves = self.maze.moves(path);
        let Ok(ending) = self.game.clone().continued(&moves) else { return };
        if ending.escaped() && Some(ending.score()) > self.findings.score() {
            self.findings.best =
                Some(Best { moves: moves.into_iter().collect(), score: ending.score() });
        }
    }
}

impl Improvers {
    fn step(
        &mut self,
        maze: &Maze,
        findings: &mut Findings,
        found: &mut Option<Vec<Spot>>,
    ) -> Work {
        let best = findings.score().unwrap_or(i32::MIN / 2);
        let bound = findings.bound.unwrap_or(best);
        let share = self.prover.percent_share(bound - best);
        if self.balance > 0 {
            let work = self.prover.step(maze, best, found);
            findings.bound = Some(bound.min(self.prover.bound().max(best)));
            self.balance -= work as i64 * (100 - share);
            work
        } else {
            let work = self.annealer.step(maze, best, found);
            self.balance += work as i64 * share;
            work
        }
    }
}

/// A fixed random-looking number for each input (SplitMix64), for hashing sets by exclusive or.
fn scramble(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
