//! The sentence that names a mistake's cause must be true of the two routes.

use std::collections::BTreeSet;

use proptest::prelude::*;
use snake_labyrinth::{
    Direction, Game,
    analysis::{
        coaching::{Cause, Reason},
        frozen::{greedy, lookahead},
        review::{Mistake, Reviewer},
    },
    grid::{Cell, Position},
    labyrinth::{Effect, Event, plan_of},
    puzzles::levels,
    solver::SLICE,
};

use crate::common::{brute_force::*, *};

/// A route from just before a mistake, replayed by the rules alone.
struct Replayed {
    /// Each move's effect, and whether it turned back.
    moves: Vec<(Effect, bool)>,
    plan: Vec<Position>,
    end: Game,
}

impl Replayed {
    fn new(from: &Game, route: &[Direction]) -> Self {
        let mut end = from.clone();
        let step = |&way: &Direction| {
            let turns = end.route().last().is_some_and(|&last| is_reversal(last, way));
            (end.step(way).unwrap(), turns)
        };
        Self { moves: route.iter().map(step).collect(), plan: plan_of(from, route), end }
    }

    fn meets(&self, at: Position, event: Event) -> Option<Effect> {
        self.moves
            .iter()
            .map(|&(effect, _)| effect)
            .find(|effect| (effect.to, effect.event) == (at, event))
    }

    fn has_move(&self, at: Position, test: impl Fn(i32, bool) -> bool) -> bool {
        self.moves.iter().any(|&(effect, turns)| effect.to == at && test(effect.points, turns))
    }

    fn arrival(&self, at: Position) -> Option<usize> {
        self.moves.iter().position(|(effect, _)| effect.to == at)
    }

    fn place_in_plan(&self, at: Position) -> Option<usize> {
        self.plan.iter().position(|&thing| thing == at)
    }
}

fn is_reversal(one: Direction, next: Direction) -> bool {
    matches!((one.letter(), next.letter()), ('N', 'S') | ('S', 'N') | ('E', 'O') | ('O', 'E'))
}

fn is_true(Cause { reason, at, .. }: Cause, game: &Game, mistake: &Mistake) -> bool {
    let from = game.rewound(mistake.after);
    let made = &game.route()[mistake.after..][..mistake.moves];
    let better = Replayed::new(&from, &mistake.better.moves);
    let worse = Replayed::new(&from, &[made, &mistake.then.moves].concat());
    let only = |one: &Replayed, other: &Replayed, event| {
        one.meets(at, event).is_some() && other.meets(at, event).is_none()
    };
    let (good, bad) = (better.end.tally(), worse.end.tally());
    let is_shorter = better.end.steps() < worse.end.steps();
    let bites_less = good.bite_points > bad.bite_points;
    let gains_nothing =
        only(&worse, &better, Event::Coin) && worse.end.coins() <= better.end.coins();
    let comes_sooner =
        better.place_in_plan(at).is_some() && better.place_in_plan(at) < worse.place_in_plan(at);
    let trap_points = |way: &Replayed| way.meets(at, Event::Trap).map(|trap| trap.points);
    match reason {
        Reason::FetchCoin => only(&better, &worse, Event::Coin),
        Reason::LeaveFarCoin => only(&worse, &better, Event::Coin) && is_shorter,
        Reason::LeaveBittenCoin => gains_nothing && bites_less,
        Reason::LeaveTrappedCoin => gains_nothing && good.trap_points > bad.trap_points,
        Reason::TakeFirst => comes_sooner && is_shorter,
        Reason::OtherWayRound => {
            let (first, last) =
                (better.place_in_plan(at).unwrap(), worse.place_in_plan(at).unwrap());
            is_shorter
                && last >= first + 2
                && better.plan[first..=last].iter().eq(worse.plan[first..=last].iter().rev())
        }
        Reason::TakeWhileShort => comes_sooner && bites_less,
        Reason::TakeFirstForMore => comes_sooner && good.coins_taken > bad.coins_taken,
        Reason::WrongWay => {
            is_shorter && worse.moves[mistake.moves].1 && better.arrival(at) < worse.arrival(at)
        }
        Reason::AvoidTrap => {
            trap_points(&better).is_none() && trap_points(&worse).is_some_and(|points| points < 0)
        }
        Reason::SpringTrapCheaper => {
            trap_points(&worse).is_some() && trap_points(&better) > trap_points(&worse)
        }
        Reason::SpringTrap => only(&better, &worse, Event::Trap) && is_shorter,
        Reason::TailTooLong => {
            bites_less && worse.has_move(at, |points, turns| points < 0 && !turns)
        }
        Reason::CostlyTurn => bites_less && worse.has_move(at, |points, turns| points < 0 && turns),
        Reason::BitePays => {
            is_shorter
                && better.meets(at, Event::Bite).is_some()
                && good.bite_points < bad.bite_points
        }
        Reason::TurnPays => is_shorter && better.has_move(at, |points, turns| points == 0 && turns),
        Reason::FetchDrill => {
            only(&better, &worse, Event::Drill) && good.walls_drilled > bad.walls_drilled
        }
        Reason::LeaveDrill => only(&worse, &better, Event::Drill) && is_shorter,
        Reason::WrongWall => only(&worse, &better, Event::Wall) && better.end.drills() == 0,
        Reason::DrillHere => {
            from.grid()[at] == Cell::Wall && only(&better, &worse, Event::Wall) && is_shorter
        }
        Reason::LongerWay => {
            is_shorter && better.arrival(at).is_some() && better.arrival(at) < worse.arrival(at)
        }
    }
}

fn mistakes(game: &Game) -> Vec<Mistake> {
    let mut reviewer = Reviewer::new(game);
    while !reviewer.is_final() {
        reviewer.advance(SLICE);
    }
    reviewer.review().mistakes
}

#[test]
fn plain_mistakes_get_the_cause_that_a_person_would_name() {
    let cases = [
        ("o...._\n.$$$$.", "EEEEE", Reason::FetchCoin, (1, 1)),
        ("o.$._", "EOEEEE", Reason::WrongWay, (2, 0)),
        ("o$$$._", "EEEOEEE", Reason::CostlyTurn, (2, 0)),
        ("o$$$._\n###$##", "EEESNEE", Reason::LeaveBittenCoin, (3, 1)),
        ("o$$$$!_\n####...", "EEEEEE", Reason::AvoidTrap, (5, 0)),
        ("$......o_", "OOOOOOOEEEEEEEE", Reason::WrongWay, (8, 0)),
        ("T.o.._\n######\n##$$$#", "EEE", Reason::FetchDrill, (0, 0)),
    ];
    for (map, moves, reason, (x, y)) in cases {
        let game = Game::replay(&puzzle(map, Default::default()), &moves.parse().unwrap()).unwrap();
        let cause = mistakes(&game)[0].cause.unwrap();
        assert_eq!((cause.reason, cause.at), (reason, Position::new(x, y)), "{map}");
    }
}

#[test]
fn the_model_players_mistakes_on_the_first_levels_have_true_causes() {
    let mut reasons = BTreeSet::new();
    for puzzle in levels::all().take(16).map(|level| level.puzzle()) {
        let greedy_games =
            [greedy::shortest_route_game(&puzzle), greedy::nearest_coin_game(&puzzle)];
        for game in greedy_games.into_iter().flatten().chain(lookahead::games(&puzzle)) {
            for mistake in mistakes(&game) {
                let cause = mistake.cause.unwrap();
                assert!(is_true(cause, &game, &mistake), "{cause:?} in {}", game.route());
                reasons.insert(cause.reason.name());
            }
        }
    }
    assert!(reasons.len() >= 8, "{reasons:?}");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_cause_is_true(mut game in prop_oneof![small_games(), drilling_games()], tries in directions(16)) {
        for way in tries {
            game.step(way).ok();
        }
        for mistake in mistakes(&game) {
            if let Some(cause) = mistake.cause {
                prop_assert!(is_true(cause, &game, &mistake), "{cause:?} in {mistake:?}");
                prop_assert!((1..=mistake.better.moves.len()).contains(&cause.moves_shown));
            }
        }
    }
}
