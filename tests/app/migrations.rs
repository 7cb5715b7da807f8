//! Profiles that were made by playing earlier releases, and what those showed. Never change a sample.

use snake_labyrinth::{
    Map, TrapRule,
    app::{
        address::Mode, best_route::Par, daily::Statistics, home::Home, pack, pack::PackList,
        play::Move, progress,
    },
    formats::link::Purpose,
    puzzles::{daily::Tier, levels},
    saves::{FormerPuzzles, Report},
};

use super::{desk::*, tab::*};

const FIRST: &str = include_str!("../data/backup-v1-played.json");
const SECOND: &str = include_str!("../data/backup-v2-played.json");

/// As an import, in the browser's storage, both, and in storage that is full.
fn ways_in(backup: &str) -> [Tab; 4] {
    let stored = |room| {
        let tab = Tab::new();
        tab.memory.restore(backup);
        tab.memory.leave_room(room);
        drop(tab.another());
        tab.another()
    };
    let tabs = [Tab::new(), stored(None), stored(None), stored(Some(0))];
    tabs[0].saves.import(backup).unwrap();
    assert_eq!(tabs[2].saves.import(backup).unwrap().added, 0);
    assert!(tabs.iter().all(|tab| !tab.saves.take_reports().contains(&Report::SetAside)));
    tabs
}

#[test]
fn all_that_the_first_release_stored_opens_whole() {
    for tab in ways_in(FIRST) {
        let home = tab.with(Home::open);
        assert_eq!((home.stars, home.dailies[0].1.stars, home.streak), (6, 3, 1));
        assert_eq!(tab.visit(LEVEL).stars(), Some(3));
        assert_eq!(tab.visit("#/endless/easy/1").saved_game.game().steps(), 4);

        let restarted = tab.visit("#/levels/scenic-route").saved_game;
        assert_eq!(restarted.game().steps(), 3);
        assert_eq!(restarted.best().unwrap().game.route().to_string(), "ENNEEEESSEESSEEEENNE");

        let daily = tab.visit(DAILY).daily_status.unwrap().report.unwrap();
        assert_eq!((daily.stars, daily.had_help, daily.tries), (3, false, 1));
        let challenge = tab.visit("#m10008r6hoLbW8X1Fg51TVkk0WjeGBSp7oG8Rep7Rl0ufI2TbjzU");
        assert_eq!(challenge.verdict().unwrap().own.game, finish_of(&challenge).game);
        assert_eq!(Vec::from_iter(maps_of(&tab).into_iter().map(|map| map.name)), ["", "First"]);
        assert_eq!(Desk::in_tab(tab).text(), "o half done");
    }
}

#[test]
fn the_second_release_s_stars_and_streaks_are_there_before_any_maze_is_made() {
    for tab in ways_in(SECOND) {
        let stars = String::from_iter(
            levels::all().map(|level| progress::level_stars(level, &tab.saves).to_string()),
        );
        // The second level was at par with help, which that release gave two stars.
        assert_eq!(stars, "330300000000000000000030002000000000");
        assert_eq!(
            tab.with(|context| Statistics::of(Tier::Regular, context)),
            Statistics { solved: 7, perfect: 4, streak: 5, longest_streak: 5 }
        );
        let link = tab.with(pack::kept).remove(0);
        let pars_and_stars = tab.with(|context| PackList::open(link, context)).pars_and_stars;
        assert_eq!(Vec::from_iter(pars_and_stars.iter().map(|it| it.1)), [3, 2, 0]);
    }
}

#[test]
fn the_second_release_s_dailies_keep_their_results() {
    let results = [
        ("daily/2026-12-10", 3, 1052, 1, false),
        ("daily/2026-12-17", 3, 1054, 1, false),
        ("daily/2026-12-19", 3, 1056, 2, false),
        ("daily/2026-12-20", 3, 1044, 1, true),
        ("daily-expert/2026-12-20", 2, 1062, 1, false),
        ("daily/2026-12-21", 3, 1048, 2, true),
        ("daily/2026-12-22", 3, 1054, 1, false),
        ("daily/2026-12-23", 1, 992, 1, false),
    ];
    for tab in ways_in(SECOND) {
        for (path, stars, score, tries, had_help) in results {
            let report = tab.visit(&format!("#/{path}")).daily_status.unwrap().report.unwrap();
            assert_eq!(
                (report.stars, report.score, report.tries, report.had_help),
                (stars, score, tries, had_help),
                "{path}"
            );
        }
        assert_eq!(tab.with(Home::open).streak, 5);
    }
}

#[test]
fn the_second_release_s_games_go_on_where_they_were_left() {
    let listed = [
        ("#/daily-expert/2026-12-24", 7),
        ("#/endless/hard/8", 9),
        ("#/endless/medium/9", 5),
        ("#/levels/crown", 4),
        ("#/levels/far-side", 3),
        ("#/standard/score", 3),
    ];
    for tab in ways_in(SECOND) {
        let home = tab.with(Home::open);
        assert_eq!(
            (home.lead.maze.href(Mode::Manual), home.lead.game.steps()),
            ("#/endless/medium/9".into(), 5)
        );
        let mut found = Vec::from_iter(home.half_way.iter().map(|it| it.maze.href(Mode::Manual)));
        found.sort();
        assert_eq!(found, listed.map(|it| it.0));

        let third_of_pack = format!("{}/3", tab.with(pack::kept)[0].href());
        let by_link = [("#m10005a4EDLII8X1FgJ342B000i6PbVrMP600", 2), (&*third_of_pack, 1)];
        for (href, steps) in listed.into_iter().chain(by_link) {
            assert_eq!(tab.visit(href).saved_game.game().steps(), steps, "{href}");
        }
        assert_eq!(tab.with(Home::open).half_way.len(), 8);

        let mut undone = tab.visit("#/levels/far-side");
        tab.make(&mut undone, Move::Redo);
        assert_eq!(undone.saved_game.game().steps(), 4);
        assert_eq!(tab.visit("#/levels/teeth").stars(), Some(3));
        assert_eq!(
            tab.visit("#m10005jJ7WbWw8X1FgEMOgZ04dZFe8q7SNv5rN")
                .saved_game
                .best()
                .unwrap()
                .game
                .score(),
            995
        );
    }
}

#[test]
fn the_second_release_s_maps_keep_their_names_tips_order_and_mazes() {
    let expected = [
        ("Alpha", "", TrapRule::Coins, Some("#####\no $$_\n#####")),
        ("Beta", "Mind the trap.", TrapRule::Score, Some("o$$!._")),
        ("Alpha", "", TrapRule::Coins, Some("#####\no $ _\n#####")),
        ("Broken", "", TrapRule::Coins, None),
        ("Gamma", "From the text", TrapRule::Coins, Some("oT#_")),
        ("Spaced", "", TrapRule::Coins, Some("#.#.#.#\no...$._\n#.#.#.#")),
        ("Header", "", TrapRule::Coins, Some("o.$\n.._")),
    ];
    for tab in ways_in(SECOND) {
        let maps = maps_of(&tab);
        assert_eq!(maps.len(), expected.len());
        for (map, (name, tip, trap_rule, rows)) in maps.iter().zip(expected) {
            assert_eq!((&*map.name, &*map.tip, map.trap_rule), (name, tip, trap_rule));
            assert_eq!(
                map.text.parse::<Map>().ok(),
                rows.map(|rows| rows.parse().unwrap()),
                "{name}"
            );
        }
        let desk = Desk::in_tab(tab);
        assert_eq!(desk.text(), "A note above\n#####\no $$_\n#####");
        let pack = desk.packs().pack().unwrap();
        assert_eq!(
            (pack.title(), Vec::from_iter(pack.maps().iter().map(|map| &*map.name))),
            ("Two of mine", vec!["Beta", "Alpha"])
        );
    }
}

#[test]
fn no_old_record_is_left_behind_and_less_is_stored() {
    let tab = Tab::new();
    tab.memory.restore(SECOND);
    let before = tab.memory.used();
    let export = tab.another().saves.export();
    for kind in [
        "game",
        "best",
        "daily",
        "daily-log",
        "daily-help",
        "rating",
        "last-played",
        "unfinished",
        "map",
        "draft",
        "draft-notes",
        "shelf",
    ] {
        assert!(
            SECOND.contains(&format!("[\"{kind}/")) && !export.contains(&format!("[\"{kind}/")),
            "{kind}"
        );
    }
    assert!(tab.memory.used() < before);
}

#[test]
fn a_map_s_versions_and_the_open_pack_open_whole() {
    for tab in ways_in(include_str!("../data/backup-versions.json")) {
        let mut desk = Desk::in_tab(tab);
        assert_eq!(desk.version_texts(), ["Name: Mine\no$$_", "Name: Mine\no$_"]);
        assert!(desk.versions()[1].was_used);
        assert_eq!(desk.packs().title, "Solo");
    }
}

const THIRD: &str = include_str!("../data/backup-v3-played.json");

#[test]
fn the_third_release_s_stars_rise_or_stay_and_its_three_stars_are_crowns() {
    // The last column is what that release showed.
    let days = [
        ("2026-12-21", (3, true, false, 2), "three stars"),
        ("2026-12-22", (3, false, true, 2), "two stars, since par came after a review"),
        ("2026-12-23", (3, false, true, 1), "two stars, since par came after a hint"),
    ];
    for tab in ways_in(THIRD) {
        for (date, expected, before) in days {
            let report =
                tab.visit(&format!("#/daily/{date}")).daily_status.unwrap().report.unwrap();
            let found = (report.stars, report.has_crown, report.had_help, report.tries);
            assert_eq!(found, expected, "{before}");
        }
        let home = tab.with(Home::open);
        assert_eq!((home.stars, home.streak, home.half_way.len()), (3, 3, 2));
    }
}

#[test]
fn the_third_release_s_routes_are_all_kept() {
    for tab in ways_in(THIRD) {
        assert!(tab.visit("#/daily/2026-12-21").saved_game.log().given_up().eq([&*route("ESS")]));
        for (href, back, steps) in
            [(DAILY, Move::Redo, 6), ("#/levels/scenic-route", Move::Undo, 3)]
        {
            let mut play = tab.visit(href);
            tab.make(&mut play, back);
            assert_eq!(play.saved_game.game().steps(), steps);
        }
        let hinted = tab.visit(&link_to(DETOUR, Purpose::Play));
        assert_eq!((hinted.saved_game.game().steps(), hinted.has_help()), (2, true));
        assert_eq!(hinted.advisor.par(), Par::Proven(1033));
    }
}

#[test]
fn tries_best_routes_and_a_compressed_map_open_whole() {
    let sample = include_str!("../data/backup-tries.json");
    for tab in ways_in(sample) {
        let mut play = tab.visit(&link_to(DETOUR, Purpose::Play));
        let tries = play.saved_game.scores().tries.iter();
        let tries = Vec::from_iter(tries.map(|scored| (scored.score, scored.attempt.had_help)));
        assert_eq!(
            (tries, play.advisor.par()),
            (vec![(995, false), (1033, true)], Par::Proven(1033))
        );
        assert!(play.saved_game.log().given_up().eq([&*route("SE"), &*route("EES")]));
        tab.make(&mut play, Move::Undo);
        assert_eq!(play.saved_game.game().steps(), 3);
        assert_eq!(maps_of(&tab)[0].text, format!("o_{}", "\n##########".repeat(200)));
        assert_eq!(tab.saves.ids::<FormerPuzzles>().len(), 1);
    }
}

#[test]
fn a_challenge_that_had_help_opens_with_its_label() {
    let rival = Tab::new()
        .visit("#m40006rLmYPUB8WyBjHNILYs7O7OnAfiTuC3OmnMcy")
        .opened
        .rival
        .clone()
        .unwrap();
    assert_eq!((rival.game.score(), rival.had_help), (1033, true));
}
