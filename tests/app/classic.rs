use snake_labyrinth::{
    Direction,
    app::{
        address::Address,
        classic::{Action, Classic, Event, PausedGame, Round, Step},
        home::Home,
        input::keys::{Focus, Key, Response},
    },
    classic::{Ending, Field, Settings, Speed, Variant},
    grid::Position,
    saves::ClassicBest,
};

use super::tab::Tab;

fn round(classic: &Classic) -> &Round {
    let Classic::Playing(round) = classic else { panic!("still on the set-up") };
    round
}

fn started(tab: &Tab) -> Classic {
    let mut classic = tab.with(|context| Classic::open(None, context));
    tab.act(&mut classic, Action::Start);
    classic
}

/// A snake this short is safe on a straight way to the mouse.
fn eat_one(tab: &Tab, classic: &mut Classic) {
    let score = round(classic).game.score();
    while round(classic).game.score() == score {
        let game = &round(classic).game;
        assert_eq!(game.ending(), None);
        let (head, mouse, size) =
            (game.body().head(), game.mice()[0], round(classic).settings.field.size());
        let free = size.neighbours(head).filter(|&(_, at)| game.body().segment_at(at).is_none());
        let (direction, _) =
            free.min_by_key(|(_, at)| at.x.abs_diff(mouse.x) + at.y.abs_diff(mouse.y)).unwrap();
        let has_started = game.has_started();
        tab.act(classic, Action::Steer(direction));
        if has_started {
            tab.act(classic, Action::Tick);
        }
    }
}

#[test]
fn a_score_below_another_tab_s_is_no_new_best() {
    let tab = Tab::new();
    let mut classic = started(&tab);
    eat_one(&tab, &mut classic);
    assert!(round(&classic).is_new_best());
    tab.another().saves.improve(&round(&classic).settings.id(), ClassicBest { score: 2 });
    eat_one(&tab, &mut classic);
    assert_eq!((round(&classic).is_new_best(), round(&classic).best()), (false, 2));
    eat_one(&tab, &mut classic);
    assert_eq!((round(&classic).is_new_best(), round(&classic).best()), (true, 3));
}

#[test]
fn a_late_pause_does_not_play_again() {
    let tab = Tab::new();
    let mut classic = started(&tab);
    tab.act(&mut classic, Action::Steer(Direction::North));
    while !matches!(tab.act(&mut classic, Action::Tick)[..], [.., Event::Ended(_)]) {}
    let space = Key { name: " ".into(), focus: Focus::Button, ..Key::default() };
    assert!(round(&classic).has_just_ended());
    assert_eq!(classic.respond(&space, 100.0), Response::Act(Action::Hammer));

    tab.now_ms.set(round(&classic).next_tick_at().unwrap());
    tab.act(&mut classic, Action::Tick);
    assert!(!round(&classic).has_just_ended());
    assert_eq!(classic.respond(&space, tab.now_ms.get()), Response::LeaveToBrowser);
}

fn at(tab: &Tab, fragment: &str) -> Classic {
    let Address::Classic(game) = Address::parse(fragment, tab.today.get()) else {
        panic!("{fragment}")
    };
    tab.with(|context| Classic::open(game, context))
}

#[test]
fn a_game_has_its_own_address() {
    let tab = Tab::new();
    for fragment in [
        "/classic/10/1",
        "/classic/20/2/wrap",
        "/classic/30/3/walls",
        "/classic/10/3/mice",
        "/classic/30/1/cpu",
    ] {
        assert_eq!(round(&at(&tab, fragment)).address().href(), format!("#{fragment}"));
    }
    for fragment in [
        "/classic/10",
        "/classic/15/1",
        "/classic/10/4",
        "/classic/10/1/x",
        "/classic/10/1/wrap/cpu",
    ] {
        assert_eq!(Address::parse(fragment, tab.today.get()), Address::Unknown, "{fragment}");
    }
    let mut classic = at(&tab, "/classic/20/2/wrap");
    tab.act(&mut classic, Action::Show(None));
    assert!(matches!(&classic, Classic::Setup(setup) if setup.settings.variant == Variant::Wrap));
}

#[test]
fn each_variant_has_its_own_best_and_the_cpu_has_none() {
    let tab = Tab::new();
    tab.saves.save("10-1", &ClassicBest { score: 7 });
    let mut mice = at(&tab, "/classic/10/1/mice");
    assert_eq!(round(&mice).best(), 0);
    eat_one(&tab, &mut mice);

    let mut cpu = at(&tab, "/classic/10/1/cpu");
    (0..3).for_each(|_| drop(tab.act(&mut cpu, Action::SpeedUp)));
    let events: Vec<_> = (0..200).flat_map(|_| tab.act(&mut cpu, Action::Tick)).collect();
    assert_eq!(events, [Event::Ended(Ending::FilledTheBoard)]);
    assert!(!round(&cpu).is_new_best());
    assert_eq!(
        [&at(&tab, "/classic/10/1"), &at(&tab, "/classic/10/1/mice")].map(|it| round(it).best()),
        [7, 1]
    );
}

#[test]
fn watching_the_cpu_again_keeps_its_speed() {
    let tab = Tab::new();
    let mut cpu = at(&tab, "/classic/10/1/cpu");
    for action in [Action::SpeedUp, Action::ShowPlan(true)] {
        tab.act(&mut cpu, action);
    }
    let view = round(&at(&tab, "/classic/20/1/cpu")).pilot.as_ref().unwrap().view;
    assert_eq!((view.boost, view.shows_plan), (Some(30), true));
}

#[test]
fn a_pause_at_the_wall_is_no_death() {
    let tab = Tab::new();
    let paused_at_the_wall = || {
        let mut classic = at(&tab, "/classic/10/3");
        tab.act(&mut classic, Action::Start);
        tab.act(&mut classic, Action::Steer(Direction::North));
        (0..3).for_each(|_| drop(tab.act(&mut classic, Action::Tick)));
        tab.act(&mut classic, Action::Pause);
        classic
    };
    let head = |classic: &Classic| {
        (round(classic).game.body().head().x, round(classic).game.body().head().y)
    };

    let mut steered = paused_at_the_wall();
    tab.act(&mut steered, Action::Steer(Direction::South));
    assert!(round(&steered).is_paused(), "a reversal would go straight on");
    tab.act(&mut steered, Action::Steer(Direction::East));
    assert_eq!((head(&steered), round(&steered).is_running()), ((6, 1), true));

    let mut counted = paused_at_the_wall();
    tab.act(&mut counted, Action::TogglePause);
    for direction in [Direction::East, Direction::West] {
        tab.act(&mut counted, Action::Steer(direction));
    }
    for count in [3, 2, 1] {
        assert_eq!((round(&counted).countdown(), head(&counted)), (Some(count), (5, 1)));
        tab.act(&mut counted, Action::Tick);
    }
    assert_eq!(head(&counted), (4, 1));
}

#[test]
fn a_held_arrow_changes_nothing_on_the_set_up() {
    let held = Key { name: "ArrowRight".into(), is_repeat: true, ..Key::default() };
    assert_eq!(at(&Tab::new(), "/classic").respond(&held, 0.0), Response::Swallow);
}

#[test]
fn the_countdown_shows_the_way_that_the_snake_then_takes() {
    use Direction::{East, North, South, West};
    for (before_pause, in_countdown, way) in [
        (&[North][..], &[][..], &[East][..]),
        (&[], &[North, West], &[North, West]),
        (&[], &[North, South], &[South]),
        (&[], &[North, West, East], &[East]),
        (&[], &[West], &[East]),
    ] {
        let tab = Tab::new();
        let mut classic = started(&tab);
        let steers = |ways: &[Direction]| Vec::from_iter(ways.iter().copied().map(Action::Steer));
        let pause = vec![Action::TogglePause; 2];
        for action in [steers(&[East]), steers(before_pause), pause, steers(in_countdown)].concat()
        {
            tab.act(&mut classic, action);
        }
        assert_eq!(round(&classic).chosen_way().unwrap(), way);
        (0..2).for_each(|_| drop(tab.act(&mut classic, Action::Tick)));
        for &direction in way {
            tab.act(&mut classic, Action::Tick);
            assert_eq!(round(&classic).game.body().heading(), direction);
        }
    }
}

#[test]
fn any_key_that_is_hammered_leaves_the_result_up() {
    let tab = Tab::new();
    let mut classic = started(&tab);
    tab.act(&mut classic, Action::Steer(Direction::North));
    while !matches!(tab.act(&mut classic, Action::Tick)[..], [.., Event::Ended(_)]) {}
    let space = Key { name: " ".into(), ..Key::default() };
    for _ in 0..10 {
        tab.now_ms.set(tab.now_ms.get() + 200.0);
        assert_eq!(classic.respond(&space, tab.now_ms.get()), Response::Act(Action::Hammer));
        tab.act(&mut classic, Action::Hammer);
    }
    assert_eq!(classic.respond(&space, tab.now_ms.get() + 500.0), Response::Act(Action::Leave));
}

#[test]
fn a_paused_game_survives_a_reload_until_it_ends() {
    for address in ["/classic/10/1", "/classic/20/3/mice", "/classic/30/2/wrap"] {
        let tab = Tab::new();
        let mut classic = at(&tab, address);
        tab.act(&mut classic, Action::Steer(Direction::West));
        (0..2).for_each(|_| eat_one(&tab, &mut classic));
        tab.now_ms.set(tab.now_ms.get() + 61_000.0);
        tab.act(&mut classic, Action::Pause);

        let mut reloaded = at(&tab, address);
        let (before, after) = (round(&classic), round(&reloaded));
        assert_eq!(after.game, before.game);
        assert!(after.is_paused() && after.is_new_best());
        assert_eq!(after.elapsed_ms(0.0), 61_000.0);

        let has_walls = after.settings.variant != Variant::Wrap;
        tab.act(&mut reloaded, if has_walls { Action::TogglePause } else { Action::Start });
        while round(&reloaded).is_running() {
            tab.act(&mut reloaded, Action::Tick);
        }
        assert!(!round(&at(&tab, address)).game.has_started());
    }
}

#[test]
fn the_set_up_keeps_each_choice_as_it_is_made() {
    let tab = Tab::new();
    let mut classic = at(&tab, "/classic");
    let three = Key { name: "\"".into(), code: "Digit3".into(), ..Key::default() };
    let Response::Act(fast) = classic.respond(&three, 0.0) else { panic!("3 does nothing") };
    let right = Action::Steer(Direction::East);
    for action in [fast, Action::ChooseVariant(Variant::Wrap), right] {
        tab.act(&mut classic, action);
    }
    assert!(matches!(&classic, Classic::Setup(setup) if setup.asking == Step::Variant));
    let chosen = Settings { field: Field::Medium, speed: Speed::Fast, variant: Variant::Walls };
    assert!(matches!(at(&tab, "/classic"), Classic::Setup(setup) if setup.settings == chosen));
}

/// A pause is a seed and its moves, so the sample also freezes where a seed puts the mice.
#[test]
fn stored_records_open_whole() {
    let tab = Tab::new();
    tab.saves.import(include_str!("../data/backup-classic.json")).unwrap();

    let paused = at(&tab, "/classic/20/3/mice");
    let game = &round(&paused).game;
    assert_eq!((game.body().head(), game.score()), (Position::new(15, 8), 2));
    assert_eq!(game.mice(), [(7, 19), (8, 14), (14, 10)].map(|(x, y)| Position::new(x, y)));
    assert_eq!(round(&paused).elapsed_ms(0.0), 9000.0);

    let view = round(&at(&tab, "/classic/10/1/cpu")).pilot.as_ref().unwrap().view;
    assert_eq!((view.boost, view.shows_plan), (Some(30), true));
    let Classic::Setup(setup) = at(&tab, "/classic") else { panic!("not on the set-up") };
    assert_eq!(setup.settings.variant, Variant::ThreeMice);
}

#[test]
fn back_pauses_a_game_and_the_set_up_and_the_opening_screen_offer_it() {
    let tab = Tab::new();
    let mut classic = started(&tab);
    eat_one(&tab, &mut classic);
    let left = round(&classic).clone();
    tab.act(&mut classic, Action::Show(None));
    let paused = [PausedGame { settings: left.settings, score: 1 }];
    assert!(matches!(&classic, Classic::Setup(setup) if setup.paused == paused));
    assert_eq!(tab.another().with(Home::open).paused, paused);

    let enter = Key { name: "Enter".into(), ..Key::default() };
    for _ in 0..2 {
        let Response::Act(action) = classic.respond(&enter, 0.0) else { panic!("Enter is idle") };
        tab.act(&mut classic, action);
    }
    assert!(round(&classic).is_paused() && round(&classic).game == left.game);
}

#[test]
fn space_presses_the_focused_button_and_otherwise_pauses() {
    let classic = started(&Tab::new());
    let space = |focus| classic.respond(&Key { name: " ".into(), focus, ..Key::default() }, 0.0);
    assert_eq!(space(Focus::Button), Response::LeaveToBrowser);
    assert_eq!(space(Focus::Page), Response::Act(Action::TogglePause));
}
