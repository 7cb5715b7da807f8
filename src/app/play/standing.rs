//! How the player stands on a daily maze.

use std::cmp::Ordering;

use super::Stage;
use crate::{
    app::{
        Context,
        daily::{self, Daily, Tier},
    },
    labyrinth::log::{Help, Scores},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub timing: Timing,
    pub report: Option<DailyReport>,
    /// One of today's mazes that is still to be solved.
    pub next: Option<Daily>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Early,
    Today,
    /// It has kept the streak, or still can.
    InTime,
    Late,
}

/// What is shared of a daily maze. Nothing in it gives the route away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyReport {
    pub daily: Daily,
    pub score: i32,
    pub par: i32,
    pub stars: u8,
    /// There is no clean try.
    pub had_help: bool,
    pub tries: u32,
    /// Only for today's maze and yesterday's.
    pub streak: Option<usize>,
}

impl Standing {
    pub(super) fn of(stage: &Stage, scores: &Scores, context: &Context) -> Option<Self> {
        let (daily, par, Context { today, saves, .. }) = (stage.daily()?, stage.par?, context);
        let timing = match daily.day.cmp(today) {
            Ordering::Greater => Timing::Early,
            Ordering::Equal => Timing::Today,
            _ if daily.is_in_time_on(*today) || daily.earned(saves).keeps_streak => Timing::InTime,
            _ => Timing::Late,
        };
        let report = scores.result().map(|result| DailyReport {
            daily,
            score: result.score,
            par,
            stars: result.stars(par, Help::Clean),
            had_help: !result.is_clean(),
            tries: result.attempt.number,
            streak: [*today, today.before()].contains(&daily.day).then(|| daily::streak(context)),
        });
        let mut due = [daily.tier].into_iter().chain(Tier::ALL).map(|tier| tier.on(*today));
        Some(Self {
            timing,
            report,
            next: due.find(|&due| due != daily && due.earned(saves).stars == 0),
        })
    }

    /// Whether the next maze of its kind is the one that comes at midnight.
    pub fn awaits_midnight(self) -> bool {
        self.timing == Timing::Today || self.next.is_none()
    }
}
