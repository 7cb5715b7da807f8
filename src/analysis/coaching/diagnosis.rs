//! Finds the cause of a mistake, by comparing the better way with the worse one.
//!
//! The part of the score that suffers most says where to look: at coins, steps, traps or bites.
//! There, the first thing in which the two ways differ is the cause.

use super::{
    Cause, Reason,
    course::{Course, Stop},
};
use crate::{
    grid::Direction,
    labyrinth::{COIN_POINTS, Event, Game},
};

/// A finding is a reason, and the stop that it is about.
type Finding = Option<(Reason, Stop)>;

/// A suspect is the points lost in one part of the score, and the way to look for a cause there.
type Suspect = (i32, fn(&Comparison) -> Finding);

struct Comparison {
    better: Course,
    worse: Course,
    /// The mistake is this many moves at the start of the worse way.
    mistaken_moves: usize,
}

impl Cause {
    /// Both ways lead from `game` to the exit, and `worse` begins with `mistaken_moves`.
    pub fn between(
        game: &Game,
        better: &[Direction],
        worse: &[Direction],
        mistaken_moves: usize,
    ) -> Option<Self> {
        let comparison = Comparison {
            better: Course::of(game, better)?,
            worse: Course::of(game, worse)?,
            mistaken_moves,
        };
        let (reason, stop) = comparison.finding()?;
        Some(Self { reason, at: stop.at, moves_shown: comparison.moves_to_show(&stop)? })
    }
}

impl Comparison {
    fn finding(&self) -> Finding {
        let mut suspects: [Suspect; 4] = [
            (self.extra_bite_loss(), Self::in_bites),
            (self.extra_trap_loss(), Self::in_traps),
            (-self.extra_coins() * COIN_POINTS, Self::in_coins),
            (self.extra_steps(), Self::in_steps),
        ];
        suspects.sort_by_key(|&(loss, _)| -loss);
        let mut losing = suspects.into_iter().filter(|&(loss, _)| loss > 0);
        self.in_drills().or_else(|| losing.find_map(|(_, look)| look(self)))
    }

    /// Drills score nothing by themselves, but decide what else is within reach.
    fn in_drills(&self) -> Finding {
        let Self { better, worse, .. } = self;
        let drills_more = better.end.tally().walls_drilled > worse.end.tally().walls_drilled;
        if let Some(drill) = better.first_beyond(worse, Event::Drill).filter(|_| drills_more) {
            return Some((Reason::FetchDrill, *drill));
        }
        let wall = worse.first_beyond(better, Event::Wall)?;
        let is_needed_elsewhere =
            better.end.drills() == 0 && better.first_beyond(worse, Event::Wall).is_some();
        (is_needed_elsewhere && wall.number <= self.mistaken_moves)
            .then_some((Reason::WrongWall, *wall))
    }

    fn in_bites(&self) -> Finding {
        let costly = |bite: &&Stop| {
            bite.points < 0
                && !self
                    .better
                    .all(Event::Bite)
                    .any(|own| own.at == bite.at && own.points <= bite.points)
        };
        let bite = self.worse.all(Event::Bite).find(costly)?;
        let at_the_bite =
            (if bite.turns_back { Reason::CostlyTurn } else { Reason::TailTooLong }, *bite);
        if bite.number <= self.mistaken_moves {
            return Some(at_the_bite);
        }
        let sooner = self.taken_sooner().map(|stop| (Reason::TakeWhileShort, stop));
        self.coin_to_leave().or(sooner).or(Some(at_the_bite))
    }

    fn in_traps(&self) -> Finding {
        let at_a_trap =
            self.worse.all(Event::Trap).find_map(|trap| match self.better.same_as(trap) {
                None => (trap.points < 0).then_some((Reason::AvoidTrap, *trap)),
                Some(own) => {
                    (own.points > trap.points).then_some((Reason::SpringTrapCheaper, *own))
                }
            });
        let is_in_the_mistake = |(reason, trap): &(Reason, Stop)| {
            *reason == Reason::AvoidTrap && trap.number <= self.mistaken_moves
        };
        at_a_trap.filter(is_in_the_mistake).or_else(|| self.coin_to_leave()).or(at_a_trap)
    }

    fn in_coins(&self) -> Finding {
        let sooner = self.taken_sooner().map(|stop| (Reason::TakeFirstForMore, stop));
        sooner.or_else(|| self.coin_to_fetch())
    }

    fn coin_to_fetch(&self) -> Finding {
        Some((Reason::FetchCoin, *self.better.first_beyond(&self.worse, Event::Coin)?))
    }

    fn in_steps(&self) -> Finding {
        let Self { better, worse, .. } = self;
        let only_better =
            |reason, event| better.first_beyond(worse, event).map(|stop| (reason, *stop));
        let paying_bite =
            better.all(Event::Bite).find(|bite| bite.points < 0 && self.extra_bite_loss() < 0);
        let findings = [
            self.longer_way(),
            self.coin_to_leave(),
            worse.first_beyond(better, Event::Drill).map(|drill| (Reason::LeaveDrill, *drill)),
            only_better(Reason::SpringTrap, Event::Trap),
            paying_bite.map(|bite| (Reason::BitePays, *bite)),
            self.order(),
            only_better(Reason::DrillHere, Event::Wall),
            self.coin_to_fetch(),
        ];
        findings.into_iter().flatten().next()
    }

    /// Finds steps that are lost before the two plans part, if they are all that is lost.
    fn longer_way(&self) -> Finding {
        let both = self.better.plan().zip(self.worse.plan());
        let (own, late) = both
            .take_while(|(own, other)| own.at == other.at)
            .find(|(own, other)| own.number < other.number)?;
        let lost = self.better.end.score() - self.worse.end.score();
        if self.parting().is_some() && ((late.number - own.number) as i32) < lost {
            return None;
        }
        let on_the_way = self.better.stops.iter().take_while(|stop| stop.number <= own.number);
        let shortcut = on_the_way.copied().find_map(|stop| match stop.event {
            Event::Wall if self.worse.same_as(&stop).is_none() => Some((Reason::DrillHere, stop)),
            Event::Bite if stop.points < 0 && self.extra_bite_loss() < 0 => {
                Some((Reason::BitePays, stop))
            }
            _ if stop.turns_back
                && stop.points == 0
                && !self
                    .worse
                    .stops
                    .iter()
                    .any(|other| other.turns_back && other.number <= late.number) =>
            {
                Some((Reason::TurnPays, stop))
            }
            _ => None,
        });
        let retreats = self
            .worse
            .stops
            .iter()
            .any(|stop| stop.turns_back && stop.number == self.mistaken_moves + 1);
        shortcut.or(Some((if retreats { Reason::WrongWay } else { Reason::LongerWay }, *own)))
    }

    fn coin_to_leave(&self) -> Finding {
        let coin = self
            .worse
            .first_beyond(&self.better, Event::Coin)
            .filter(|_| self.extra_coins() > 0)?;
        let gains_nothing = self.worse.end.coins() <= self.better.end.coins();
        let loses_later_to =
            |event| self.worse.all(event).any(|stop| stop.number > coin.number && stop.points < 0);
        let reason = if gains_nothing && self.extra_bite_loss() > 0 && loses_later_to(Event::Bite) {
            Reason::LeaveBittenCoin
        } else if gains_nothing && self.extra_trap_loss() > 0 && loses_later_to(Event::Trap) {
            Reason::LeaveTrappedCoin
        } else if self.extra_steps() > 0 {
            Reason::LeaveFarCoin
        } else {
            return None;
        };
        Some((reason, *coin))
    }

    fn order(&self) -> Finding {
        let first = self.taken_sooner()?;
        // These are the things that the worse way meets from the parting up to that first one.
        let mut loop_of_things = Vec::new();
        for stop in self.worse.plan().skip(self.parting()?) {
            loop_of_things.push(stop.at);
            if stop.at == first.at {
                break;
            }
        }
        let own = self.better.plan().skip(self.parting()?).take(loop_of_things.len());
        let is_reversed = loop_of_things.len() >= 3
            && own.map(|stop| stop.at).eq(loop_of_things.into_iter().rev());
        Some((if is_reversed { Reason::OtherWayRound } else { Reason::TakeFirst }, first))
    }

    /// Returns the thing that the better way goes for where the plans part, if both meet it.
    fn taken_sooner(&self) -> Option<Stop> {
        let next = *self.better.plan().nth(self.parting()?)?;
        (next.event != Event::Exit && self.worse.same_as(&next).is_some()).then_some(next)
    }

    /// Returns how many things the two plans begin with in common, unless they are the same plan.
    fn parting(&self) -> Option<usize> {
        self.better.plan().zip(self.worse.plan()).position(|(own, other)| own.at != other.at)
    }

    /// The better way is shown as far as the stop, or else as far as the thing it takes instead.
    fn moves_to_show(&self, stop: &Stop) -> Option<usize> {
        if self.better.stops.contains(stop) {
            return Some(stop.number);
        }
        let instead = self.parting().and_then(|shared| self.better.plan().nth(shared));
        let past = || self.better.plan().find(|own| own.number >= stop.number);
        Some(instead.or_else(past).or(self.better.stops.last())?.number)
    }

    fn extra_steps(&self) -> i32 {
        self.worse.end.steps() as i32 - self.better.end.steps() as i32
    }

    fn extra_coins(&self) -> i32 {
        self.worse.end.tally().coins_taken as i32 - self.better.end.tally().coins_taken as i32
    }

    fn extra_trap_loss(&self) -> i32 {
        self.better.end.tally().trap_points - self.worse.end.tally().trap_points
    }

    fn extra_bite_loss(&self) -> i32 {
        self.better.end.tally().bite_points - self.worse.end.tally().bite_points
    }
}
