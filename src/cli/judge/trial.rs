//! One run of the program on one map, and the verdict on it.

use std::fmt;

use indicatif::ProgressBar;

use super::{
    answer::{self, Excerpt},
    par,
    program::{Program, Termination},
};
use crate::{
    cli::Failure,
    labyrinth::text,
    labyrinth::{Game, Misstep, Puzzle, solver::Findings},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Optimal,
    Short,
    Stuck,
    Illegal,
    Silent,
    Crash,
    Timeout,
    Flood,
}

/// What the program did, before there is a par to hold it to.
#[derive(Clone)]
pub struct Submission {
    pub termination: Termination,
    pub excerpt: Excerpt,
    /// The answer, as far as it is legal.
    pub game: Game,
    pub misstep: Option<Misstep>,
}

pub struct Trial {
    pub submission: Submission,
    pub par: Findings,
}

impl Submission {
    pub fn make(program: &Program, puzzle: &Puzzle) -> Result<Self, Failure> {
        let run = program.run(text::with_header(&puzzle.map) + "\n")?;
        let mut game = Game::new(puzzle);
        let misstep = answer::find(&run.output).and_then(|moves| game.follow(&moves).err());
        Ok(Self { termination: run.termination, excerpt: Excerpt::of(&run), game, misstep })
    }

    /// The verdict, unless the snake got out. A crash, timeout or flood outweighs any answer.
    pub fn failure(&self) -> Option<Verdict> {
        match self.termination {
            Termination::Flooded => Some(Verdict::Flood),
            Termination::TimedOut(_) => Some(Verdict::Timeout),
            Termination::Exited(status) if !status.success() => Some(Verdict::Crash),
            Termination::Exited(_) if self.misstep.is_some() => Some(Verdict::Illegal),
            Termination::Exited(_) if self.game.steps() == 0 => Some(Verdict::Silent),
            Termination::Exited(_) => (!self.game.escaped()).then_some(Verdict::Stuck),
        }
    }

    pub fn against_par(self, threads: usize, status_line: &ProgressBar) -> Trial {
        Trial { par: par::search(self.game.puzzle(), threads, status_line), submission: self }
    }
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let got_out = if self.lost() > Some(0) { Verdict::Short } else { Verdict::Optimal };
        self.submission.failure().unwrap_or(got_out)
    }

    /// Only a program that got out has one.
    pub fn score(&self) -> Option<i32> {
        self.submission.failure().is_none().then(|| self.submission.game.score())
    }

    /// Never below zero, though a program can beat a par that is not proven.
    pub fn lost(&self) -> Option<i32> {
        Some((self.par.score()? - self.score()?).max(0))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Short => "short",
            Self::Stuck => "stuck",
            Self::Illegal => "illegal",
            Self::Silent => "silent",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flood => "flood",
        })
    }
}
