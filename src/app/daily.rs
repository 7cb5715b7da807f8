//! The two mazes of each day, and the streak that either keeps.

use super::{Context, calendar::Day};
use crate::{
    labyrinth::{Difficulty, MOST_STARS},
    saves::{DailyLog, DailyResult, Saves},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub tier: Tier,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Regular,
    Expert,
}

/// Whether finishing a maze now would count for the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Early,
    InTime,
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// Of one tier, in time or not.
    pub solved: usize,
    pub perfect: usize,
    pub streak: usize,
    pub longest_streak: usize,
}

impl Tier {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Expert];

    pub fn on(self, day: Day) -> Daily {
        Daily { tier: self, day }
    }

    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Regular => Difficulty::Medium,
            Self::Expert => Difficulty::Expert,
        }
    }

    fn id_prefix(self) -> &'static str {
        match self {
            Self::Regular => "",
            Self::Expert => "expert-",
        }
    }

    fn among(self, ids: &[String]) -> impl Iterator<Item = Day> {
        ids.iter().filter_map(move |id| Day::parse(id.strip_prefix(self.id_prefix())?))
    }
}

impl Daily {
    /// What its records are filed under.
    pub(super) fn id(self) -> String {
        format!("{}{}", self.tier.id_prefix(), self.day)
    }

    /// The day's other maze.
    pub(super) fn twin(self) -> Self {
        match self.tier {
            Tier::Regular => Tier::Expert.on(self.day),
            Tier::Expert => Tier::Regular.on(self.day),
        }
    }

    /// In time or not.
    pub fn stars(self, saves: &Saves) -> u8 {
        self.stars_in_time(saves).max(self.log(saves).stars)
    }

    pub fn stars_in_time(self, saves: &Saves) -> u8 {
        saves.load(&self.id()).map_or(0, |DailyResult { stars }| stars)
    }

    /// A maze that was opened on its day may be finished on the next, so that a game can run past
    /// midnight, but a day that was missed cannot be made up.
    pub fn timing(self, Context { today, saves, .. }: &Context) -> Timing {
        let runs_over = || self.day == today.before() && self.log(saves).was_opened_in_time;
        match self.day {
            day if day > *today => Timing::Early,
            day if day == *today || runs_over() => Timing::InTime,
            _ => Timing::Late,
        }
    }

    /// `has_moves` if there is a saved game on its maze. Without a log, that game was begun under
    /// another address or in the first release, and has the benefit of the doubt.
    pub(super) fn note_opened(self, has_moves: bool, Context { today, saves, .. }: &Context) {
        let is_unlogged = saves.load::<DailyLog>(&self.id()).is_none();
        let was_opened_in_time = self.day >= *today || has_moves && is_unlogged;
        saves.improve(&self.id(), DailyLog { was_opened_in_time, ..DailyLog::default() });
    }

    pub(super) fn note_try(self, is_best: bool, saves: &Saves) {
        let log = self.log(saves);
        let tries = log.tries.saturating_add(1);
        let best_try = if is_best { tries } else { log.best_try };
        saves.save(&self.id(), &DailyLog { tries, best_try, ..log });
    }

    /// How many tries the result that is shared took.
    pub(super) fn tries(self, saves: &Saves) -> u32 {
        self.log(saves).best_try.max(1)
    }

    pub(super) fn record(self, stars: u8, context: &Context) {
        if self.timing(context) == Timing::InTime {
            context.saves.improve(&self.id(), DailyResult { stars });
        }
        context.saves.improve(&self.id(), DailyLog { stars, ..DailyLog::default() });
    }

    fn log(self, saves: &Saves) -> DailyLog {
        saves.load(&self.id()).unwrap_or_default()
    }
}

/// Whether either of the day's mazes was finished in time.
pub fn is_kept(day: Day, saves: &Saves) -> bool {
    Tier::ALL.into_iter().any(|tier| tier.on(day).stars_in_time(saves) > 0)
}

/// Days in a row. Today's maze being still to do does not break it.
pub fn streak(&Context { today, saves, .. }: &Context) -> usize {
    let earlier = std::iter::successors(Some(today.before()), |day| Some(day.before()));
    usize::from(is_kept(today, saves)) + earlier.take_while(|&day| is_kept(day, saves)).count()
}

impl Statistics {
    pub fn of(tier: Tier, context: &Context) -> Self {
        let saves = context.saves;
        let (results, logs) = (saves.ids::<DailyResult>(), saves.ids::<DailyLog>());
        let played = in_order(tier.among(&results).chain(tier.among(&logs)));
        let with_at_least =
            |stars| played.iter().filter(|&&day| tier.on(day).stars(saves) >= stars).count();
        let kept = in_order(Tier::ALL.iter().flat_map(|tier| tier.among(&results)));
        let runs = kept.chunk_by(|day, next| *day == next.before());
        Self {
            solved: with_at_least(1),
            perfect: with_at_least(MOST_STARS),
            streak: streak(context),
            longest_streak: runs.map(<[Day]>::len).max().unwrap_or(0),
        }
    }
}

fn in_order(days: impl Iterator<Item = Day>) -> Vec<Day> {
    let mut days: Vec<Day> = days.collect();
    days.sort_unstable();
    days.dedup();
    days
}
