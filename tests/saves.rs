use proptest::prelude::*;
use snake_labyrinth::{
    Game, TrapRule,
    app::{best_route::Known, own_maps},
    classic::{Field, Settings, Speed},
    puzzles::calendar::Day,
    saves::{
        log::{Log, Scores},
        *,
    },
};

use crate::common::{memory::Memory, *};

/// Browsers and files hold data like this. Add samples; never change one.
const VERSION_1: &str = include_str!("data/backup-v1.json");
const GAME_VERSION_2: &str = include_str!("data/backup-game-v2.json");
const LOGS: &str = include_str!("data/backup-logs.json");
const MAP: &str = "#######\no $!T #\n# ##  _\n#######";

fn own(text: &str) -> Document<OwnMap> {
    Document::new(OwnMap { text: text.into(), ..OwnMap::default() }, 0)
}

/// The name and the text of each.
fn maps_of(saves: &Saves) -> Vec<[String; 2]> {
    own_maps::listed::<OwnMap>(saves).map(|(_, map)| [map.name, map.text]).collect()
}

fn log_of(saves: &Saves, rule: TrapRule) -> (Log, Scores) {
    let puzzle = puzzle(MAP, rule);
    let log = saves.load::<Log>(&puzzle.id()).unwrap_or_default().checked_against(&puzzle);
    (log.clone(), log.scores(&puzzle))
}

fn imported(added: usize, unchanged: usize, set_aside: usize, waiting: usize) -> Imported {
    Imported { added, unchanged, set_aside, waiting, left_out: 0 }
}

#[test]
fn version_1_opens_whole_from_a_file_or_from_the_store() {
    let (from_file, in_place) = (Memory::default(), Memory::default());
    assert_eq!(from_file.saves().import(VERSION_1), Ok(imported(7, 0, 0, 0)));
    in_place.restore(VERSION_1);
    assert_eq!(in_place.saves().export(), from_file.saves().export());

    for saves in [from_file.saves(), in_place.saves()] {
        let (log, scores) = log_of(&saves, TrapRule::Coins);
        assert_eq!(
            (log.moves().len(), log.can_redo(), log.has_seen_help, scores.tries.len()),
            (2, true, true, 0)
        );
        let (_, scores) = log_of(&saves, TrapRule::Score);
        assert_eq!((scores.best().unwrap().score, scores.stars(499)), (499, 3));
        assert_eq!(
            saves.load("daily/2026-01-31"),
            Some(Credit { stars: 3, kept_streak: true, is_half_way: false })
        );
        let settings: Settings = saves.load(CURRENT).unwrap();
        assert_eq!(
            settings,
            Settings { field: Field::Large, speed: Speed::Slow, ..Settings::default() }
        );
        assert_eq!(saves.load(&settings.id()), Some(ClassicBest { score: 42 }));
        assert_eq!(maps_of(&saves), [["", "o?\n"], ["Più/lungo", "o$_"]]);
        assert!(!saves.take_reports().contains(&Report::SetAside));
    }
}

#[test]
fn version_2_of_a_game_opens_whole() {
    let saves = Memory::default().saves();
    assert_eq!(saves.import(GAME_VERSION_2), Ok(imported(3, 0, 0, 0)));
    let (log, scores) = log_of(&saves, TrapRule::Coins);
    assert_eq!((log.moves().len(), log.has_seen_help), (1, true));
    assert_eq!(scores.best().unwrap().attempt.moves.len(), 7);
    assert_eq!(saves.load(CURRENT), Some(Preferences { trap_rule: TrapRule::Score }));
    assert!(saves.load::<Credit>("endless/easy/1").unwrap().is_half_way);
}

#[test]
fn version_1_of_a_log_opens_whole() {
    let saves = Memory::default().saves();
    assert_eq!(saves.import(LOGS), Ok(imported(6, 0, 0, 0)));
    assert_eq!(maps_of(&saves), [["Mine", "A note\no$_"]]);
    let (log, scores) = log_of(&saves, TrapRule::Coins);
    assert_eq!((log.moves().len(), log.has_seen_help, log.address()), (1, true, Some("#/")));
    assert_eq!((scores.best().unwrap().number, scores.first_day()), (1, Day::parse("2026-12-24")));
    assert_eq!(Known::of(&puzzle(MAP, TrapRule::Coins), &saves).score(), Some(993));
}

#[test]
fn what_an_older_release_set_aside_is_taken_back() {
    let (memory, plain) = (Memory::default(), Memory::default());
    let aside =
        GAME_VERSION_2.replace("game/7x4-ff216af4-coins", "set-aside/game/7x4-ff216af4-coins/0");
    memory.restore(&aside.replace("preferences/current", "set-aside/preferences/current/0"));
    plain.restore(GAME_VERSION_2);
    assert_eq!(memory.saves().export(), plain.saves().export());
}

#[test]
fn an_import_into_a_full_store_tries_each_record_once() {
    let (there, here) = (Memory::default().saves(), Memory::default());
    (0..800).for_each(|id| there.save(&id.to_string(), &ClassicBest { score: 1 }));
    here.leave_room(Some(0));
    let saves = here.saves();
    assert_eq!(saves.import(&there.export()), Ok(imported(0, 0, 0, 800)));
    saves.catch_up();
    assert!(here.writes_tried.get() < 810);
    here.leave_room(None);
    saves.catch_up();
    assert_eq!(here.saves().export(), there.export());
}

#[test]
fn an_import_lowers_no_score_and_replaces_no_map() {
    let saves = Memory::default().saves();
    saves.save("30-1", &ClassicBest { score: 50 });
    saves.save("Più/lungo", &own("oT_"));
    assert_eq!(saves.import(VERSION_1), Ok(imported(6, 1, 0, 0)));
    assert_eq!(saves.import(VERSION_1), Ok(imported(0, 7, 0, 0)));
    assert_eq!(saves.load("30-1"), Some(ClassicBest { score: 50 }));
    assert_eq!(maps_of(&saves).len(), 3);
    assert_eq!(saves.import(&VERSION_1[..100]), Err(ImportError::NotABackup));
    let newer = r#"{"format":"snake-labyrinth","version":2}"#;
    assert_eq!(saves.import(newer), Err(ImportError::NewerVersion));
}

#[test]
fn an_import_says_what_it_could_not_store_or_read() {
    let memory = Memory::default();
    let saves = memory.saves();
    let with_newer = VERSION_1.replace(r#"1,\"data\":{\"stars"#, r#"9,\"data\":{\"stars"#);
    memory.leave_room(Some(0));
    assert_eq!(saves.import(&with_newer), Ok(imported(0, 0, 0, 7)));
    memory.leave_room(None);
    saves.catch_up();
    assert_eq!(memory.saves().import(&with_newer), Ok(imported(0, 6, 1, 0)));
}

#[test]
fn unreadable_and_newer_data_is_never_written_over() {
    for old in ["{broken", r#"{"version":2,"data":{"score":9}}"#] {
        for room in [None, Some(0)] {
            let memory = Memory::default();
            memory.set("snake-labyrinth/classic-best/10-1", old);
            memory.leave_room(room);
            let saves = memory.saves();
            assert_eq!(saves.load::<ClassicBest>("10-1"), None);
            saves.save("10-1", &ClassicBest { score: 1 });
            assert!(memory.items.borrow().values().any(|text| text == old));
            assert_eq!(saves.take_reports()[0], Report::SetAside);

            memory.leave_room(None);
            saves.catch_up();
            assert_eq!(memory.saves().load("10-1"), Some(ClassicBest { score: 1 }));
            assert!(memory.items.borrow().values().any(|text| text == old));
        }
    }
}

#[test]
fn a_full_store_is_reported_once_and_making_room_stores_what_waits() {
    let memory = Memory::default();
    let saves = memory.saves();
    saves.save("old", &own(&"#".repeat(500)));
    memory.leave_room(Some(0));
    for (name, reports) in [("a", &[Report::CannotSave][..]), ("b", &[])] {
        saves.save(name, &own("o._"));
        assert_eq!(saves.take_reports(), reports);
    }
    assert!(saves.is_behind() && saves.export().contains("o._"));

    saves.delete::<Document<OwnMap>>("old");
    assert_eq!(saves.take_reports(), [Report::CaughtUp]);
    assert_eq!(memory.saves().ids::<Document<OwnMap>>(), ["a", "b"]);
}

#[test]
fn a_browser_is_asked_to_keep_the_saves_once_and_only_for_something_worth_it() {
    let memory = Memory::default();
    let saves = memory.saves();
    saves.save(CURRENT, &Sound { is_muted: true });
    assert!(!saves.take_turn_to_ask_for_persistence());
    let elsewhere = Memory::default().saves();
    for (saves, score, is_asked) in
        [(&saves, 1, true), (&saves, 2, false), (&memory.saves(), 3, false)]
    {
        saves.save("10-1", &ClassicBest { score });
        assert_eq!(saves.take_turn_to_ask_for_persistence(), is_asked);
    }
    elsewhere.import(&saves.export()).unwrap();
    assert!(elsewhere.take_turn_to_ask_for_persistence());
}

#[test]
fn a_write_that_waited_does_not_undo_another_tab_s() {
    let memory = Memory::default();
    let (slow, other) = (memory.saves(), memory.saves());
    memory.leave_room(Some(0));
    slow.save("10-1", &ClassicBest { score: 3 });
    slow.save("Maze", &own("o_"));
    memory.leave_room(None);
    other.save("10-1", &ClassicBest { score: 9 });
    other.save("Maze", &own("o._"));
    slow.catch_up();
    assert_eq!(other.load("10-1"), Some(ClassicBest { score: 9 }));
    let mut maps = maps_of(&other);
    maps.sort();
    assert_eq!(maps, [["", "o._"], ["", "o_"]]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mangled_backup_never_panics_or_costs_what_was_there(
        sample in prop::sample::select(&[VERSION_1, GAME_VERSION_2, LOGS]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[0-9NESOa-z\"\\\\{}\\[\\],:-]{0,3}"), 1..4),
    ) {
        let mut file: Vec<char> = sample.chars().collect();
        for (at, length, text) in edits {
            let at = at.index(file.len() - length);
            file.splice(at..at + length, text.chars());
        }
        let saves = Memory::default().saves();
        saves.save("Più/lungo", &own("oT_"));
        saves.import(&file.into_iter().collect::<String>()).ok();
        prop_assert_eq!(saves.load("Più/lungo"), Some(own("oT_")));

        let (mut log, _) = log_of(&saves, TrapRule::Coins);
        for change in [Log::redo, Log::undo, Log::undo, Log::restart, Log::show_result] {
            change(&mut log);
            prop_assert!(Game::new(&puzzle(MAP, TrapRule::Coins)).continued(log.moves()).is_ok());
        }
    }
}
