//! The two mazes of each day, and the streak that either keeps.

use std::collections::HashSet;

use super::{Context, address::Source, mazes, progress};
use crate::{
    calendar::Day,
    labyrinth::{Difficulty, MOST_STARS, generator::Kind, log::Help},
    saves::{Credit, Maze, Saves},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Daily {
    pub tier: Tier,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tier {
    Regular,
    Expert,
}

/// What a daily maze has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Earned {
    pub stars: u8,
    pub keeps_streak: bool,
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
}

impl Daily {
    pub fn kind(self) -> Kind {
        match self.tier {
            Tier::Regular => Kind::of_day(self.day),
            Tier::Expert => Kind::Graded(Difficulty::Expert),
        }
    }

    pub fn earned(self, saves: &Saves) -> Earned {
        let source = Source::Daily(self);
        let credit: Credit = saves.load(&mazes::id(&source)).unwrap_or_default();
        let (stars, first_day) = mazes::load(&source, saves).map_or((0, None), |(puzzle, par)| {
            let scores = progress::scores(&puzzle, saves);
            (scores.stars(par, Help::Clean), scores.first_day())
        });
        Earned {
            stars: stars.max(credit.stars),
            keeps_streak: credit.kept_streak
                || first_day.is_some_and(|day| self.is_in_time_on(day)),
        }
    }

    /// Whether a finish on that day keeps the streak.
    pub fn is_in_time_on(self, day: Day) -> bool {
        day <= self.day.after()
    }
}

/// Whether either of the day's mazes was finished in time.
pub fn is_kept(day: Day, saves: &Saves) -> bool {
    Tier::ALL.into_iter().any(|tier| tier.on(day).earned(saves).keeps_streak)
}

/// The days kept in a row, up to today.
pub fn streak(context: &Context) -> usize {
    streak_on(context.today, |day| is_kept(day, context.saves))
}

/// Today and yesterday can still be finished, and so break nothing.
fn streak_on(today: Day, is_kept: impl Fn(Day) -> bool) -> usize {
    let days = days_back_from(today);
    let open = days.clone().take(2).filter(|&day| is_kept(day)).count();
    open + days.skip(2).take_while(|&day| is_kept(day)).count()
}

fn days_back_from(day: Day) -> impl Iterator<Item = Day> + Clone {
    std::iter::successors(Some(day), |day| Some(day.before()))
}

impl Statistics {
    pub fn of(tier: Tier, &Context { saves, today, .. }: &Context) -> Self {
        let daily = |id: String| match mazes::source(&id, today)? {
            Source::Daily(daily) => Some(daily),
            _ => None,
        };
        let seen = HashSet::<_>::from_iter(
            saves.ids::<Maze>().into_iter().chain(saves.ids::<Credit>()).filter_map(daily),
        );
        let (mut stars, mut kept) = (Vec::new(), HashSet::new());
        for daily in seen.iter().filter(|daily| daily.tier == tier) {
            let earned = daily.earned(saves);
            stars.push(earned.stars);
            kept.extend(earned.keeps_streak.then_some(daily.day));
        }
        for daily in seen.iter().filter(|daily| daily.tier != tier) {
            if !kept.contains(&daily.day) && daily.earned(saves).keeps_streak {
                kept.insert(daily.day);
            }
        }
        let streak = streak_on(today, |day| kept.contains(&day));
        let is_counted = |day: &Day| *day <= today && kept.contains(day);
        let run_up_to = |last| days_back_from(last).take_while(is_counted).count();
        let runs = kept.iter().filter(|day| !is_counted(&day.after())).copied().map(run_up_to);
        Self {
            solved: stars.iter().filter(|&&stars| stars > 0).count(),
            perfect: stars.iter().filter(|&&stars| stars >= MOST_STARS).count(),
            streak,
            longest_streak: runs.fold(streak, usize::max),
        }
    }
}
