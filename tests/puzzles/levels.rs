use std::{collections::HashSet, fs};

use snake_labyrinth::{
    TrapRule,
    analysis::frozen::greedy,
    labyrinth::stars,
    puzzles::{levels, levels::CHAPTERS},
};

use crate::common::*;

#[test]
fn every_par_is_proven() {
    for level in levels::all() {
        assert_eq!(proven_par(&level.puzzle()), level.par, "{}", level.slug);
    }
}

#[test]
fn past_the_first_chapter_no_habit_reaches_par() {
    for level in CHAPTERS[1..].iter().flat_map(|chapter| chapter.levels) {
        let puzzle = level.puzzle();
        assert!(
            greedy::shortest_route(&puzzle).max(greedy::nearest_coin(&puzzle)) < Some(level.par),
            "{}",
            level.slug
        );
    }
}

#[test]
fn the_habits_score_as_a_player_would() {
    let detour = puzzle("o...._\n.$$$$.", TrapRule::Coins);
    assert_eq!(
        (greedy::shortest_route(&detour), greedy::nearest_coin(&detour)),
        (Some(995), Some(1033))
    );
    let dead_end = puzzle("o$.._\n##$##\n##$##", TrapRule::Coins);
    assert_eq!(
        (greedy::shortest_route(&dead_end), greedy::nearest_coin(&dead_end)),
        (Some(1006), Some(1002))
    );
}

#[test]
fn every_file_is_one_level_that_fits_a_phone() {
    let slugs: HashSet<_> = levels::all().map(|level| level.slug).collect();
    assert_eq!(slugs.len(), levels::all().count());
    assert_eq!(slugs.len(), fs::read_dir("static/levels").unwrap().count());
    for level in levels::all() {
        let file = fs::read_to_string(format!("static/levels/{}.txt", level.slug)).unwrap();
        assert_eq!(level.puzzle(), puzzle(&file, TrapRule::Coins));
        let size = level.puzzle().map.grid().size();
        assert!(size.width <= 15 && size.height <= 11, "{}", level.slug);
    }
}

#[test]
fn stars_go_by_score_alone() {
    assert_eq!([989, 990, 999, 1000].map(|score| stars(score, 1000)), [1, 2, 2, 3]);
}
