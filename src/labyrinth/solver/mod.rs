//! The best route, with an upper bound on every route. `docs/solver.md` explains the method.

mod anneal;
mod construct;
mod escape;
mod exact;
mod findings;
mod flood;
mod hash;
mod maze;
mod pathfinder;
mod rejoin;
mod schedule;

pub use self::findings::{Best, Findings};
pub(crate) use self::rejoin::rejoin;
use self::{
    anneal::Annealer,
    construct::Constructor,
    escape::{Escape, Outcome},
    exact::Prover,
    maze::{Kind, Maze, Spot},
    schedule::{Schedule, Turn},
};
use super::{COIN_POINTS, Game, Route};

/// Work is counted in units of roughly ten nanoseconds of a desktop processor.
pub type Work = u64;

/// A few milliseconds: short enough for a caller to keep an eye on its clock and its messages.
pub const SLICE: Work = 500_000;

/// Finds the best way to finish a game, and a bound that no way beats.
///
/// It runs by amounts of work and knows no clock, so the same game and the same total of work give
/// the same findings, however the work is sliced.
///
/// ```
/// use snake_labyrinth::{Direction, Game, Puzzle, Solver, TrapRule};
///
/// let mut game = Game::new(&Puzzle::new("o._\n.$.".parse()?, TrapRule::Coins));
/// let mut solver = Solver::new(&game);
/// solver.advance(10_000_000);
/// assert_eq!(solver.findings().proven_score(), Some(1006));
///
/// // What is still within reach after a poor start?
/// for direction in [Direction::East, Direction::West] {
///     game.step(direction)?;
/// }
/// solver.move_to(&game);
/// solver.advance(10_000_000);
/// assert_eq!(solver.findings().proven_score(), Some(1004));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    game: Game,
    maze: Maze,
    findings: Findings,
    phase: Phase,
    /// With the moves that had been made when it was built.
    prover: Option<(Prover, Route)>,
    work_given: Work,
    /// A step cannot stop half way, so this can be a little ahead of the work given.
    work_done: Work,
}

enum Phase {
    /// Looking for any way out.
    Escaping(Escape),
    /// Building better ones, to add to these.
    Constructing(Constructor, Vec<Vec<Spot>>),
    Improving(Box<Annealer>, Schedule),
}

impl Solver {
    /// Looks for the best way to finish `game`, from wherever it stands.
    pub fn new(game: &Game) -> Self {
        let maze = Maze::of(game);
        let coins = maze.spots(Kind::Coin).count() as i32;
        let findings = if game.escaped() {
            Findings { best: Best::replayed(game, Route::default()), bound: Some(game.score()) }
        } else {
            let bound = game.score() + COIN_POINTS * coins - maze.apart(maze.head(), maze.exit);
            Findings { best: None, bound: (!game.exit_is_cut_off()).then_some(bound) }
        };
        let phase = Phase::Escaping(Escape::new());
        Self {
            game: game.clone(),
            maze,
            findings,
            phase,
            prover: None,
            work_given: 0,
            work_done: 0,
        }
    }

    /// Turns to another position. On the same puzzle it keeps the best route and the bound where
    /// they still apply, and its tables for any position after the first that it worked on.
    pub fn move_to(&mut self, game: &Game) {
        let Self { game: before, findings, prover, .. } = std::mem::replace(self, Self::new(game));
        if before.puzzle() != game.puzzle() {
            return;
        }
        if let Some((mut prover, base)) = prover
            && prover.serves_later_positions()
            && game.route().starts_with(&base)
        {
            let cells = Maze::of(&game.rewound(base.len())).path(&game.route()[base.len()..]);
            prover.restart_after(&cells[1..]);
            self.prover = Some((prover, base));
        }
        // No move raises the best score within reach.
        if game.route().starts_with(before.route()) {
            self.findings.bound = self.findings.bound.min(findings.bound);
        }
        if let Some(best) = findings.best {
            self.suggest(&before.route().iter().chain(&*best.moves).copied().collect());
        }
    }

    /// Tells it of a route from the puzzle's start, such as a player's best, to do no worse than.
    pub fn suggest(&mut self, known: &Route) {
        if let Some(best) = rejoin(&self.game, known) {
            self.adopt(best);
        }
    }

    /// What it knows so far.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Works on, unless its findings are final. 100,000,000 units take about a second or two.
    pub fn advance(&mut self, work: u64) {
        self.work_given = self.work_given.saturating_add(work);
        while self.work_done < self.work_given && !self.findings.is_final() {
            let (work, path) = self.step();
            self.work_done += work.max(1);
            if let Some(path) = path {
                self.consider(&path);
            }
            debug_assert!(self.findings.score() <= self.findings.bound, "a route beats the bound");
        }
    }

    /// On the present position.
    #[doc(hidden)]
    pub fn work_done(&self) -> Work {
        self.work_done
    }

    fn step(&mut self) -> (Work, Option<Vec<Spot>>) {
        let Self { maze, findings, game, .. } = self;
        match &mut self.phase {
            Phase::Escaping(escape) => {
                let path = match escape.step(maze) {
                    Outcome::Undecided => findings.best.as_ref().map(|best| maze.path(&best.moves)),
                    Outcome::Path(path) => Some(path),
                    Outcome::Impossible => {
                        findings.bound = None;
                        None
                    }
                };
                if let Some(path) = &path {
                    self.phase = Phase::Constructing(Constructor::new(maze), vec![path.clone()]);
                }
                (Escape::work_per_step(maze), path)
            }
            Phase::Constructing(constructor, starts) if !constructor.is_done() => {
                let (work, path) = constructor.step(maze);
                starts.extend(path.clone());
                (work, path)
            }
            Phase::Constructing(_, starts) => {
                let mut starts = std::mem::take(starts);
                starts.extend(findings.best.as_ref().map(|best| maze.path(&best.moves)));
                let annealer = Box::new(Annealer::new(maze, starts));
                let schedule = Schedule::new(annealer.item_count());
                self.phase = Phase::Improving(annealer, schedule);
                (maze.area() as Work, None)
            }
            Phase::Improving(annealer, schedule) => {
                // A way out can be too long for the rules, so there may be no best route even now.
                let best = findings.score().unwrap_or(i32::MIN / 2);
                let (prover, _) = self
                    .prover
                    .get_or_insert_with(|| (Prover::new(maze, best), game.route().clone()));
                let turn = schedule.turn();
                let (work, path) = match turn {
                    Turn::Annealer => annealer.step(maze, best),
                    Turn::Prover => prover.step(best),
                };
                findings.bound = findings.bound.min(prover.bound().or(findings.bound));
                schedule.charge(
                    turn,
                    work,
                    prover.expected_work(findings.bound.unwrap_or(best) - best),
                );
                (work, path)
            }
        }
    }

    /// Only what the real rules confirm is ever reported.
    fn consider(&mut self, path: &[Spot]) {
        if let Some(best) = Best::replayed(&self.game, self.maze.moves(path)) {
            self.adopt(best);
        }
    }

    fn adopt(&mut self, best: Best) {
        if Some(best.score) > self.findings.score() {
            // One that came from an earlier position has tables that are worth more.
            self.prover.take_if(|(prover, base)| {
                base == self.game.route() && prover.is_outdated(&self.maze, best.score)
            });
            self.findings.best = Some(best);
        }
    }
}
