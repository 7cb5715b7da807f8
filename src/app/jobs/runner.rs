use super::{Answer, GeneratedMaze, HabitScores, Job, Progress};
use crate::labyrinth::{
    generator::{Generated, generate},
    habits,
    review::Reviewer,
    solver::{SLICE, Solver},
};

/// Works on one job.
pub enum Runner {
    Solving(Box<Solver>),
    Reviewing(Box<Reviewer>),
    Done(Answer),
}

impl Runner {
    /// A job that cannot be cut into slices is done here and now.
    pub fn new(job: &Job) -> Self {
        match job {
            Job::FindBestRoute(played) => {
                let mut solver = Solver::new(&played.game());
                played.known.iter().for_each(|known| solver.suggest(known));
                Self::Solving(Box::new(solver))
            }
            Job::Review(played) => {
                let mut reviewer = Reviewer::new(&played.game());
                played.known.iter().for_each(|known| reviewer.suggest(known));
                Self::Reviewing(Box::new(reviewer))
            }
            &Job::Generate { difficulty, seed } => {
                let Generated { map, par } = generate(difficulty, seed);
                Self::Done(Answer::Maze(GeneratedMaze { map, par }))
            }
            Job::ScoreHabits(puzzle) => Self::Done(Answer::Habits(HabitScores {
                shortest_route: habits::shortest_route(puzzle),
                nearest_coin: habits::nearest_coin(puzzle),
            })),
        }
    }

    /// Works for a few milliseconds.
    pub fn advance(&mut self) {
        match self {
            Self::Solving(solver) => solver.advance(SLICE),
            Self::Reviewing(reviewer) => reviewer.advance(SLICE),
            Self::Done(_) => {}
        }
    }

    pub fn is_final(&self) -> bool {
        match self {
            Self::Solving(solver) => solver.findings().is_final(),
            Self::Reviewing(reviewer) => reviewer.is_final(),
            Self::Done(_) => true,
        }
    }

    pub fn progress(&self, is_working: bool) -> Progress {
        let (answer, work) = match self {
            Self::Solving(solver) => {
                (Answer::BestRoute(solver.findings().clone()), Some(solver.work_done()))
            }
            Self::Reviewing(reviewer) => (Answer::Review(reviewer.review()), None),
            Self::Done(answer) => (answer.clone(), None),
        };
        Progress { answer: Some(answer), is_working, work }
    }
}
