use proptest::prelude::*;
use snake_labyrinth::{
    Map, Puzzle, TrapRule,
    formats::link::{Link, LinkError, Purpose},
    grid::{Cell, Dice, Grid, Position, Size},
};

use crate::common::*;

fn links() -> impl Strategy<Value = Link> {
    (games(), 0..3).prop_map(|(game, kind)| {
        let purpose = match kind {
            0 => Purpose::Play,
            1 if game.escaped() => Purpose::Beat(game.route().clone()),
            _ => Purpose::Watch(game.route().clone()),
        };
        Link { puzzle: game.puzzle().clone(), purpose }
    })
}

/// People hold links like these. Add to the list; never change it.
#[test]
fn version_1_links_open() {
    let map = "#######\no $!T #\n# ##  _\n#######";
    let route = || "EEEEESE".parse().unwrap();
    let samples = [
        ("m10006wyCzXek8Wyfp1wjAaU0WjeGBSp7oG0UiKkGVJA", TrapRule::Coins, Purpose::Play),
        (
            "m10008r42Gi8J8X3qmYlQoB40WjeGBSp7oG8Rep7Rl0ufI2TbjzU",
            TrapRule::Score,
            Purpose::Watch(route()),
        ),
        (
            "m10008r6hoLbW8X1Fg51TVkk0WjeGBSp7oG8Rep7Rl0ufI2TbjzU",
            TrapRule::Coins,
            Purpose::Beat(route()),
        ),
    ];
    for (fragment, rule, purpose) in samples {
        assert_eq!(fragment.parse(), Ok(Link { puzzle: puzzle(map, rule), purpose }));
    }
}

#[test]
fn the_standard_map_takes_under_150_characters() {
    let puzzle = Puzzle::new(snake_labyrinth::puzzles::standard_map(), TrapRule::Coins);
    assert!(Link { puzzle, purpose: Purpose::Play }.fragment().len() < 150);
}

#[test]
fn the_largest_and_least_regular_map_fits() {
    let mut dice = Dice::new(1);
    let mut grid = Grid::from_fn(Size::new(256, 256), |_| Cell::ALL[dice.below(5)]);
    (grid[Position::new(0, 0)], grid[Position::new(1, 0)]) = (Cell::Start, Cell::Floor);
    grid[Position::new(255, 255)] = Cell::Exit;
    let puzzle = Puzzle::new(Map::new(grid).unwrap(), TrapRule::Coins);
    let link = Link { puzzle, purpose: Purpose::Watch("EO".repeat(50_000).parse().unwrap()) };
    assert_eq!(link.fragment().parse(), Ok(link));
}

#[test]
fn newer_and_oversized_links_are_told_apart() {
    assert_eq!("m5anything".parse::<Link>(), Err(LinkError::NewerVersion));
    assert_eq!(format!("m1{}", "a".repeat(200_000)).parse::<Link>(), Err(LinkError::Oversized));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_reads_back_whatever_is_stuck_to_its_end(
        link in links(),
        after in "[.,)!]{0,2}(%20|%E2%80%9D|\\?utm_source=x|&fbclid=1|Thanks|\\PC{0,9})",
    ) {
        let fragment = link.fragment();
        prop_assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric()));
        prop_assert_eq!((fragment + &after).parse(), Ok(link));
    }

    #[test]
    fn every_cut_is_reported_as_one(link in links(), after in "(\\.|%20|\\?utm_source=x)?") {
        let fragment = link.fragment();
        for length in 1..fragment.len() {
            prop_assert_eq!([&fragment[..length], &after].concat().parse::<Link>(), Err(LinkError::CutOff));
        }
    }

    #[test]
    fn a_changed_character_never_gives_a_map(
        link in links(),
        at in any::<prop::sample::Index>(),
        other in "[a-zA-Z0-9]",
    ) {
        let mut changed = link.fragment();
        let at = at.index(changed.len());
        changed.replace_range(at..=at, &other);
        prop_assert_eq!(changed.parse::<Link>().is_ok(), changed == link.fragment());
    }

    #[test]
    fn arbitrary_text_is_no_link(text in "(m1)?([a-zA-Z0-9]{0,60}|\\PC{0,30})") {
        prop_assert!(text.parse::<Link>().is_err());
    }
}
