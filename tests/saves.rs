mod common;

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use common::*;
use proptest::prelude::*;
use snake_labyrinth::{
    Game, TrapRule,
    classic::{Field, Settings, Speed},
    labyrinth::History,
    saves::*,
};

/// Browsers and files hold data like this. Add samples; never change one.
const VERSION_1: &str = include_str!("data/backup-v1.json");
const MAP: &str = "#######\no $!T #\n# ##  _\n#######";

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    troubles: RefCell<Vec<Trouble>>,
}

impl Store for &Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.items.borrow_mut().insert(key.into(), value.into());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn report(&self, trouble: Trouble) {
        self.troubles.borrow_mut().push(trouble);
    }
}

fn own(text: &str) -> OwnMap {
    OwnMap { text: text.into(), trap_rule: TrapRule::Score }
}

fn routes(moves: &str, is_assisted: bool) -> BestRoutes {
    let game = Game::replay(&puzzle("o._\n.$.", TrapRule::Coins), &moves.parse().unwrap());
    BestRoutes::of(&game.unwrap(), is_assisted)
}

#[test]
fn version_1_opens_whole() {
    let memory = Memory::default();
    let saves = Saves::new(&memory);
    assert_eq!(saves.import(VERSION_1), Ok(Imported { merged: 7, set_aside: 0 }));
    assert_eq!(saves.export(), VERSION_1.trim());

    let history: History = saves.load(&puzzle(MAP, TrapRule::Coins).id()).unwrap();
    assert!(history.moves().len() == 2 && history.can_redo() && history.is_assisted());
    let best: BestRoutes = saves.load(&puzzle(MAP, TrapRule::Score).id()).unwrap();
    assert_eq!((best.score(), best.stars(499)), (Some(499), 2));
    assert_eq!(saves.load("2026-01-31"), Some(DailyResult { stars: 3 }));
    let settings: Settings = saves.load(CURRENT).unwrap();
    assert_eq!(settings, Settings { field: Field::Large, speed: Speed::Slow });
    assert_eq!(saves.load(&settings.id()), Some(ClassicBest { score: 42 }));
    assert_eq!(saves.load(CURRENT), Some(Draft { map: own("o?\n"), is_edited: true }));
    assert_eq!(saves.load("Più/lungo"), Some(own("o$_")));
}

#[test]
fn two_tabs_add_to_each_other_s_progress() {
    let memory = Memory::default();
    let (one, other) = (Saves::new(&memory), Saves::new(&memory));
    one.improve("maze", routes("SEEN", true));
    other.improve("maze", routes("EE", false));
    let best: BestRoutes = one.load("maze").unwrap();
    assert_eq!((best.score(), best.stars(1006), best.stars(998)), (Some(1006), 2, 3));
}

#[test]
fn an_import_lowers_no_score_and_replaces_no_map() {
    let memory = Memory::default();
    let saves = Saves::new(&memory);
    saves.save("30-1", &ClassicBest { score: 50 });
    saves.save("Più/lungo", &own("oT_"));
    saves.save(CURRENT, &Draft { map: own("mine"), is_edited: true });
    for _ in 0..2 {
        saves.import(VERSION_1).unwrap();
    }
    assert_eq!(saves.load("30-1"), Some(ClassicBest { score: 50 }));
    assert_eq!(saves.ids::<OwnMap>(), ["Imported draft", "Più/lungo", "Più/lungo 2"]);
    assert_eq!(saves.load::<Draft>(CURRENT).unwrap().map, own("mine"));
    assert_eq!(saves.import(&VERSION_1[..100]), Err(ImportError::NotABackup));
    assert_eq!(
        saves.import(r#"{"format":"snake-labyrinth","version":2}"#),
        Err(ImportError::NewerVersion)
    );
}

#[test]
fn unreadable_and_newer_data_is_never_written_over() {
    for old in ["{broken", r#"{"version":2,"data":{"score":9}}"#] {
        for is_full_at_first in [false, true] {
            let memory = Memory::default();
            (&memory).set("snake-labyrinth/classic-best/10-1", old);
            memory.is_full.set(is_full_at_first);
            let saves = Saves::new(&memory);
            assert_eq!(saves.load::<ClassicBest>("10-1"), None);
            memory.is_full.set(false);
            saves.save("10-1", &ClassicBest { score: 1 });
            assert_eq!(saves.load("10-1"), Some(ClassicBest { score: 1 }));
            assert!(memory.items.borrow().values().any(|text| text == old));
            assert_eq!(memory.troubles.borrow()[0], Trouble::SetAside);
        }
    }
}

#[test]
fn a_full_store_is_reported_once_and_the_tab_remembers() {
    let memory = Memory { is_full: true.into(), ..Memory::default() };
    let saves = Saves::new(&memory);
    saves.save("a", &own("o_"));
    saves.save("b", &own("o._"));
    assert_eq!(saves.load("a"), Some(own("o_")));
    assert!(saves.export().contains("o._"));
    assert_eq!(*memory.troubles.borrow(), [Trouble::CannotSave]);
}

#[test]
fn a_draft_that_cannot_be_copied_is_not_written_over() {
    let memory = Memory::default();
    let (saves, draft) = (Saves::new(&memory), Draft { map: own("my work"), is_edited: true });
    saves.save(CURRENT, &draft);
    memory.is_full.set(true);
    saves.replace_draft(own("o_"));
    memory.is_full.set(false);
    saves.save(CURRENT, &Draft::default());
    assert_eq!(Saves::new(&memory).load(CURRENT), Some(draft));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mangled_backup_never_panics_or_costs_what_was_there(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[0-9NESOa-z\"\\\\{}\\[\\],:-]{0,3}"), 1..4),
    ) {
        let mut file: Vec<char> = VERSION_1.chars().collect();
        for (at, length, text) in edits {
            let at = at.index(file.len() - length);
            file.splice(at..at + length, text.chars());
        }
        let memory = Memory::default();
        let saves = Saves::new(&memory);
        saves.save("Più/lungo", &own("oT_"));
        saves.import(&file.into_iter().collect::<String>()).ok();
        prop_assert_eq!(saves.load("Più/lungo"), Some(own("oT_")));

        let puzzle = puzzle(MAP, TrapRule::Coins);
        if let Some(mut history) = saves.load_if(&puzzle.id(), |history: &History| history.is_valid_for(&puzzle)) {
            for change in [History::redo, History::undo, History::undo, History::restart] {
                change(&mut history);
                prop_assert!(Game::new(&puzzle).continued(history.moves()).is_ok());
            }
        }
    }
}
