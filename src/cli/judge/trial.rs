//! One run of the program on one map, and the verdict on it.

use std::{fmt, time::Duration};

use super::{
    answer::{self, Excerpt},
    par,
    program::{Ending, Program},
    progress::Progress,
};
use crate::{
    cli::{Failure, course},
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
pub struct Attempt {
    pub ending: Ending,
    pub excerpt: Excerpt,
    /// The answer, as far as it is legal.
    pub game: Game,
    pub misstep: Option<Misstep>,
}

pub struct Trial {
    pub attempt: Attempt,
    pub par: Findings,
}

impl Attempt {
    pub fn make(program: &Program, puzzle: &Puzzle) -> Result<Self, Failure> {
        let run = program.run(course::with_header(&puzzle.map) + "\n")?;
        let mut game = Game::new(puzzle);
        let misstep = answer::find(&run.output).and_then(|moves| game.follow(&moves).err());
        Ok(Self { ending: run.ending, excerpt: Excerpt::of(&run), game, misstep })
    }

    /// The verdict, unless the snake got out. A bad ending outweighs any answer.
    pub fn failure(&self) -> Option<Verdict> {
        match self.ending {
            Ending::Flooded => Some(Verdict::Flood),
            Ending::TimedOut(_) => Some(Verdict::Timeout),
            Ending::Exited(status) if !status.success() => Some(Verdict::Crash),
            Ending::Exited(_) if self.misstep.is_some() => Some(Verdict::Illegal),
            Ending::Exited(_) if self.game.steps() == 0 => Some(Verdict::Silent),
            Ending::Exited(_) => (!self.game.escaped()).then_some(Verdict::Stuck),
        }
    }

    pub fn against_par(self, time: Duration, progress: &Progress) -> Trial {
        Trial { par: par::search(self.game.puzzle(), time, progress), attempt: self }
    }
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let got_out = if self.lost() > Some(0) { Verdict::Short } else { Verdict::Optimal };
        self.attempt.failure().unwrap_or(got_out)
    }

    /// Only a program that got out has one.
    pub fn score(&self) -> Option<i32> {
        self.attempt.failure().is_none().then(|| self.attempt.game.score())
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
