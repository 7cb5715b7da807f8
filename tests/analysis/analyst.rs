use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::Value;
use snake_labyrinth::{
    Game, Puzzle, Solver, TrapRule,
    analysis::{
        Analysis, Analyst, Difficulty, MOST_PLANS, Need, PlanCount, Scope, frozen::lookahead,
    },
    labyrinth::{Idea, plan_of},
    puzzles::levels,
    solver::SLICE,
};

use crate::common::{brute_force::*, *};

fn analyst(puzzle: &Puzzle, scope: Scope) -> Option<Analyst> {
    let mut solver = Solver::new(&Game::new(puzzle));
    solver.advance(u64::MAX);
    let best = Game::replay(puzzle, &solver.findings().best.as_ref()?.moves).unwrap();
    Some(Analyst::new(&best, true, scope))
}

pub fn analysed(puzzle: &Puzzle, scope: Scope) -> Option<Analysis> {
    let mut analyst = analyst(puzzle, scope)?;
    (0..10_000).for_each(|_| analyst.advance(SLICE));
    assert!(analyst.analysis().is_final);
    Some(analyst.analysis().clone())
}

#[test]
fn the_cases_from_brute_force_hold() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../data/analysis-cases.json")).unwrap();
    for case in cases {
        let map = puzzle(case["map"].as_str().unwrap(), TrapRule::Coins);
        let found = analysed(&map, Scope::Everything).unwrap();
        assert!(
            found.is_proven() && case["par"] == found.par && case["plans"] == found.plans.len(),
            "{case}"
        );
        for idea in Idea::ALL {
            assert_eq!(
                case["without"][idea.name()],
                Value::from(found.without[idea as usize].score),
                "{case}"
            );
        }
    }
}

#[test]
fn a_drill_that_cannot_be_left_without_a_turn_and_a_bite_needs_both() {
    // The ring lets a snake circle for ever, so that no search by score could end.
    let rock = format!("{}\n", "#".repeat(12));
    let map = puzzle(
        &format!("...#########\n.#.#########\n..o$$T######\n##.#########\n{}##_", rock.repeat(3)),
        TrapRule::Coins,
    );
    let found = analysed(&map, Scope::Everything).unwrap();
    let needs = [Need::ToGetOut, Need::No, Need::ToGetOut, Need::ToGetOut];
    assert_eq!(Idea::ALL.map(|idea| found.need(idea)), needs);
}

#[test]
fn an_open_floor_has_one_plan_however_many_routes_and_too_many_plans_are_cut_short() {
    let floor =
        format!("o{0}\n{1}{0}_", ".".repeat(19), format!("{}\n", ".".repeat(20)).repeat(18));
    let open = analysed(&puzzle(&floor, TrapRule::Coins), Scope::Everything).unwrap();
    assert_eq!((open.plans.len(), open.plan_count), (1, PlanCount::Exact));

    let rich = puzzle("o$$$$\n$$$$$\n$$$$$\n$$$$$\n$$$$_", TrapRule::Coins);
    for (scope, listed) in [(Scope::Everything, MOST_PLANS), (Scope::IsThereAnotherPlan, 1)] {
        let found = analysed(&rich, scope).unwrap();
        assert_eq!((found.plans.len(), found.plan_count), (listed, PlanCount::MoreThanListed));
    }
}

#[test]
fn the_estimate_of_difficulty_rises_through_the_levels() {
    let rank = |level: &levels::Level| {
        Difficulty::of_shortfall(level.par - lookahead::score(&level.puzzle()).unwrap()) as usize
    };
    let thirds = Vec::from_iter(levels::all().map(rank));
    let totals = Vec::from_iter(thirds.chunks(12).map(|third| third.iter().sum::<usize>()));
    assert!(totals.is_sorted_by(|one, next| one < next), "{totals:?}");
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn plans_and_ideas_match_brute_force(puzzle in small_puzzles()) {
        let (start, Some(found)) = (Game::new(&puzzle), analysed(&puzzle, Scope::Everything)) else { return Ok(()) };
        for idea in Idea::ALL {
            let (without, truth) = (found.without[idea as usize], best_score_without(&start, Some(idea)));
            prop_assert_eq!((without.score, without.bound), (truth, truth), "{:?}", idea);
        }
        // After a halving of the score nearly every state could still reach par.
        prop_assume!(found.par > 900 || puzzle.map.grid().size().area() <= 12);
        let (listed, truth) = (HashSet::from_iter(found.plans.iter().map(|it| plan_of(&start, it))), plans_at(found.par, &start));
        prop_assert!(listed.is_subset(&truth));
        prop_assert_eq!((listed.len(), found.plans.len()), (truth.len().min(MOST_PLANS), listed.len()));
        prop_assert_eq!(found.plan_count == PlanCount::Exact, truth.len() <= MOST_PLANS);
    }

    #[test]
    fn an_unfinished_analysis_claims_no_more_than_is_true(puzzle in small_puzzles(), slices in 0..40) {
        let Some(mut analyst) = analyst(&puzzle, Scope::Everything) else { return Ok(()) };
        (0..slices).for_each(|_| analyst.advance(1_000));
        for idea in Idea::ALL {
            let (without, truth) = (analyst.analysis().without[idea as usize], best_score_without(&Game::new(&puzzle), Some(idea)));
            prop_assert!(without.score <= truth && truth <= without.bound);
        }
    }
}
