//! A trial is one run of a program on one map, with the par that decides its verdict.

use std::fmt;

use super::{program::Termination, transcript::Transcript};
use crate::{
    labyrinth::{Game, Misstep, Puzzle},
    solver::Findings,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Optimal,
    /// The score equals a par that is not proven.
    Best,
    Short,
    Stuck,
    Illegal,
    Silent,
    Crash,
    Timeout,
    Flood,
    Unbuilt,
}

/// A submission is what a program did, before there is a par to hold it to.
#[derive(Clone)]
pub struct Submission {
    pub transcript: Transcript,
    /// This game has followed the program's answer as far as it is legal.
    pub game: Game,
    pub misstep: Option<Misstep>,
}

#[derive(Clone)]
pub struct Trial {
    pub submission: Submission,
    pub par: Findings,
    /// A shortest way out scores this. A shrunk map has no use for it.
    pub shortest_score: Option<i32>,
}

impl Submission {
    pub fn new(transcript: Transcript, puzzle: &Puzzle) -> Self {
        let mut game = Game::new(puzzle);
        let misstep = game.follow(&transcript.moves).err();
        Self { transcript, game, misstep }
    }

    /// Returns the verdict on a failed run, or `None` if the snake got out. A crash, timeout or
    /// flood outweighs any answer.
    pub fn failure(&self) -> Option<Verdict> {
        match self.transcript.termination {
            Termination::Flooded => Some(Verdict::Flood),
            Termination::TimedOut(_) => Some(Verdict::Timeout),
            Termination::NotCompiled(_) => Some(Verdict::Unbuilt),
            Termination::NeverStarted(_) => Some(Verdict::Crash),
            Termination::Exited(status) if !status.success() => Some(Verdict::Crash),
            Termination::Exited(_) if self.misstep.is_some() => Some(Verdict::Illegal),
            Termination::Exited(_) if self.game.steps() == 0 => Some(Verdict::Silent),
            Termination::Exited(_) => (!self.game.escaped()).then_some(Verdict::Stuck),
        }
    }
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        self.submission.failure().unwrap_or(match self.lost() {
            Some(1..) => Verdict::Short,
            _ if self.par.is_final() => Verdict::Optimal,
            _ => Verdict::Best,
        })
    }

    /// Returns the score, or `None` if the run failed.
    pub fn score(&self) -> Option<i32> {
        self.submission.failure().is_none().then(|| self.submission.game.score())
    }

    pub fn lost(&self) -> Option<i32> {
        Some(self.par.score()? - self.score()?)
    }

    /// Returns how many points lie between the shortest way out and par, and how many of those the
    /// program gained.
    pub fn gap_and_gain(&self) -> Option<(i32, i32)> {
        let shortest = self.shortest_score?;
        let gain = self.score().map_or(0, |score| (score - shortest).max(0));
        Some((self.par.score()? - shortest, gain))
    }

    pub fn is_at_fault(&self) -> bool {
        self.verdict() > Verdict::Best
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Best => "best",
            Self::Short => "short",
            Self::Stuck => "stuck",
            Self::Illegal => "illegal",
            Self::Silent => "silent",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flood => "flood",
            Self::Unbuilt => "unbuilt",
        })
    }
}
