//! This module says how the player stands on a daily maze.

use std::cmp::Ordering;

use crate::{
    app::{Context, daily, opened_puzzle::OpenedPuzzle},
    labyrinth::stars,
    puzzles::{
        calendar::Day,
        daily::{Daily, Tier},
    },
    saves::log::Scores,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyStatus {
    pub timing: Timing,
    pub report: Option<DailyReport>,
    /// The maze to play next is yesterday's if that joins two runs, or else one of today's.
    pub next: Option<Daily>,
    /// Finishing yesterday's maze would make this streak, by joining two runs.
    pub joined_streak: Option<usize>,
    /// The days of the maze's week from Monday on, and whether each has kept the streak.
    pub week: [(Day, bool); 7],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Early,
    Today,
    /// The maze is from an earlier day, and has kept the streak or still can.
    InTime,
    Late,
}

/// A report is what is shared of a daily maze. Nothing in it gives the route away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyReport {
    pub daily: Daily,
    pub score: i32,
    pub par: i32,
    pub stars: u8,
    pub had_help: bool,
    pub has_crown: bool,
    /// This is the number of the best try.
    pub tries: usize,
    /// The streak is given only for today's maze and yesterday's.
    pub streak: Option<usize>,
}

/// A mark is one part of the story of a daily maze, which gives no move away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoryMark {
    /// Earlier tries are left out.
    Earlier,
    /// The tries after this mark had help.
    Help,
    Try {
        stars: u8,
        short_of_par: i32,
    },
}

impl StoryMark {
    /// A longer story would not fit a line of a chat.
    const MOST_TRIES: usize = 10;

    pub fn story(scores: &Scores, par: i32) -> Vec<Self> {
        let left_out = scores.tries.len().saturating_sub(Self::MOST_TRIES);
        let mut marks = Vec::from_iter((left_out > 0).then_some(Self::Earlier));
        for scored in &scores.tries[left_out..] {
            if scored.attempt.had_help && !marks.contains(&Self::Help) {
                marks.push(Self::Help);
            }
            marks.push(Self::Try {
                stars: stars(scored.score, par),
                short_of_par: par - scored.score,
            });
        }
        marks
    }
}

impl DailyStatus {
    pub(super) fn of(opened: &OpenedPuzzle, scores: &Scores, context: &Context) -> Option<Self> {
        let daily = opened.daily()?;
        let par = opened.par?;
        let Context { today, saves, .. } = context;
        let timing = match daily.day.cmp(today) {
            Ordering::Greater => Timing::Early,
            Ordering::Equal => Timing::Today,
            _ if daily.is_in_time_on(*today) || daily.earned(saves).keeps_streak => Timing::InTime,
            _ => Timing::Late,
        };
        let report = scores.best().map(|best| DailyReport {
            daily,
            score: best.score,
            par,
            stars: scores.stars(par),
            had_help: best.attempt.had_help,
            has_crown: scores.has_par_without_help(par),
            tries: best.number,
            streak: [*today, today.before()].contains(&daily.day).then(|| daily::streak(context)),
        });
        let mut due = [daily.tier].into_iter().chain(Tier::ALL).map(|tier| tier.on(*today));
        let joined_streak = daily::joined_streak(context);
        let next = match joined_streak {
            Some(_) if timing == Timing::Today => Some(Tier::Regular.on(today.before())),
            _ => due.find(|&due| due != daily && due.earned(saves).stars == 0),
        };
        let week = daily.day.week().map(|day| (day, daily::is_kept(day, saves)));
        Some(Self { timing, report, next, joined_streak, week })
    }

    pub fn leads_to_yesterday(self) -> bool {
        self.timing == Timing::Today && self.joined_streak.is_some()
    }
}
