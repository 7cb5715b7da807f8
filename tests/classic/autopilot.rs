use snake_labyrinth::{
    Direction::{self, East, North, South, West},
    classic::{Autopilot, Ending, Field, Game, Variant},
    grid::{Body, Dice, Position},
};

/// The ways that the row and the column of `at` run.
fn streets(field: Field, at: Position) -> [Direction; 2] {
    let like_the_middle = |line: u16| line % 2 == field.side() / 2 % 2;
    [
        if like_the_middle(at.y) { East } else { West },
        if like_the_middle(at.x) { North } else { South },
    ]
}

fn is_safe(field: Field, body: &Body, way: Direction) -> bool {
    let to = field.size().step(body.head(), way).unwrap();
    !field.size().is_on_border(to) && body.bite_at(to).is_none()
}

fn assert_invariant(field: Field, body: &Body) {
    for (to, from) in body.segments().zip(body.segments().skip(1)) {
        let (way, _) = from.line_to(to).unwrap();
        assert!(streets(field, from).contains(&way), "the body runs {way:?} at {from:?}");
    }
    assert!(streets(field, body.head()).into_iter().any(|way| is_safe(field, body, way)));
}

/// Plays to a win and returns the steps taken. `check` sees the game after each move, and the pilot
/// that made it.
fn win(field: Field, seed: u64, check: impl Fn(&Game, &Autopilot)) -> usize {
    let (mut game, mut pilot) = (Game::new(field, Variant::Plain, seed), Autopilot::new(field));
    let fixed_cycle_at_worst = usize::from(field.side()).pow(4) / 2;
    for steps in 1..fixed_cycle_at_worst {
        let way = pilot.next_move(game.body(), game.mice()[0]);
        let to = field.size().step(game.body().head(), way);
        game.steer(way);
        game.tick();
        assert_eq!(Some(game.body().head()), to, "{field:?}, seed {seed}, step {steps}");
        check(&game, &pilot);
        if let Some(ending) = game.ending() {
            assert_eq!(ending, Ending::FilledTheBoard);
            return steps;
        }
    }
    panic!("{field:?}, seed {seed} does not end");
}

fn mean_steps_within_the_invariant(field: Field, games: usize) -> usize {
    let play = |seed| win(field, seed as u64, |game, _| assert_invariant(field, game.body()));
    (0..games).map(play).sum::<usize>() / games
}

#[test]
fn fills_the_small_field() {
    assert!(mean_steps_within_the_invariant(Field::Small, 50) < 1000);
}

#[test]
fn fills_the_medium_field() {
    assert!(mean_steps_within_the_invariant(Field::Medium, 3) < 10_000);
}

#[test]
fn fills_the_large_field() {
    assert!(mean_steps_within_the_invariant(Field::Large, 1) < 45_000);
}

#[test]
fn the_plan_is_a_safe_way_to_the_mouse() {
    for (field, seed) in [(Field::Small, 0), (Field::Small, 1), (Field::Medium, 0)] {
        win(field, seed, |game, pilot| {
            if game.body().grew() {
                return assert_eq!(pilot.plan().count(), 0);
            }
            let mut ahead = game.clone();
            for way in pilot.plan() {
                assert_eq!(ahead.score(), game.score());
                assert!(streets(field, ahead.body().head()).contains(&way));
                ahead.steer(way);
                ahead.tick();
            }
            assert_eq!(ahead.score(), game.score() + 1);
        });
    }
}

/// The proof does not depend on the planner: a snake that takes any open street lives too.
#[test]
fn no_choice_of_streets_traps_the_snake() {
    let field = Field::Small;
    for seed in 0..20 {
        let (mut game, mut dice) = (Game::new(field, Variant::Plain, seed), Dice::new(seed));
        for _ in 0..20_000 {
            let mut ways = streets(field, game.body().head()).to_vec();
            ways.retain(|&way| is_safe(field, game.body(), way));
            game.steer(dice.pick(&ways).expect("a street is open"));
            game.tick();
        }
        assert!(game.score() > 50, "seed {seed} never crowds the field");
        assert!(matches!(game.ending(), None | Some(Ending::FilledTheBoard)));
    }
}
