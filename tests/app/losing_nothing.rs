//! Random play and editing across two tabs, reloads, imports and a store that fills up.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::select};
use snake_labyrinth::{
    Direction,
    app::{
        address::{EditorPage, Mode},
        editor,
        editor::{Place, shelf, shelf::Item},
        own_maps, play,
        play::{Move, NextStep, Play},
        progress,
        viewport::Part,
    },
    formats::link::Purpose,
    puzzles::{daily::Tier, levels},
    saves::{Document, OwnMap, Report, Saves, log::Log},
};

use super::{desk::*, tab::*};
use crate::common::seeded;

#[derive(Clone, Debug)]
enum Step {
    Reload,
    /// The browser tells the tab of the other's saves. It may be late.
    Refresh,
    Export,
    Import,
    LeaveRoom(Option<usize>),
    Visit(usize),
    Play(play::Action),
    Solve,
    Pause,
    Append,
    Erase(usize),
    PasteWhole,
    PasteOver,
    Draw(u16),
    RestoreVersion(usize),
    Edit(editor::Action),
    /// These take one of the stored maps, by a number.
    Open(usize),
    Bin(usize, bool),
    DeleteForGood(usize),
}

fn steps() -> impl Strategy<Value = Step> {
    use editor::Action as Edit;
    let moves = [Move::Undo, Move::Redo, Move::Restart, Move::Step(Direction::East)]
        .map(play::Action::Move);
    let others = [
        play::Action::Hint,
        play::Action::Edit,
        play::Action::Choose(Mode::Best),
        play::Action::Take(NextStep::PlayYourself),
    ];
    let edits = vec![
        Edit::Undo,
        Edit::Undo,
        Edit::Redo,
        Edit::Duplicate,
        Edit::NewMap,
        Edit::Type(String::new()),
        Edit::Rename("Same".into()),
        Edit::Play,
        Edit::ShowShare,
        Edit::Download,
    ];
    prop_oneof![
        5 => select(vec![Step::Reload, Step::Refresh, Step::Export, Step::Import, Step::Solve]),
        1 => select(vec![None, None, Some(0), Some(40), Some(200)]).prop_map(Step::LeaveRoom),
        1 => (0..3usize).prop_map(Step::Visit),
        4 => select([moves, others].concat()).prop_map(Step::Play),
        7 => select(vec![Step::Append, Step::Append, Step::Pause, Step::PasteWhole, Step::PasteOver]),
        5 => (1..5u16).prop_flat_map(|n| select(vec![Step::Draw(n), Step::Erase(n.into()), Step::RestoreVersion(n.into())])),
        7 => select(edits).prop_map(Step::Edit),
        3 => (0..9usize).prop_flat_map(|n| select(vec![Step::Open(n), Step::Bin(n, true), Step::Bin(n, false), Step::DeleteForGood(n)])),
    ]
}

/// It has a game and the editor open at once, which is harder than either.
struct Window {
    desk: Desk,
    play: Play,
    /// The player has been told that the game cannot save, and not yet that it has caught up.
    is_warned: bool,
    /// In this step the player has been told that old versions or routes were removed.
    has_made_room: bool,
}

/// What a reload would find.
struct Stored {
    /// The texts of all maps and of their versions, with those in the bin.
    texts: BTreeSet<String>,
    stars: [u8; 2],
    logs: BTreeMap<String, Log>,
}

struct Browser {
    windows: [Window; 2],
    backup: String,
    /// Each text in which a map was opened, played, shared or left alone, with the map's id, until
    /// that map is deleted for good.
    owed: BTreeSet<(String, String)>,
    /// The text that each stored map has, and since when.
    unchanged_since: BTreeMap<String, (String, u64)>,
    texts_typed: usize,
}

impl Stored {
    fn of(saves: &Saves) -> Self {
        Self {
            texts: own_maps::all::<OwnMap>(saves)
                .into_iter()
                .flat_map(|(id, _)| reachable_texts(&id, saves))
                .collect(),
            stars: [
                progress::level_stars(levels::all().next().unwrap(), saves),
                Tier::Regular.on(day("2026-12-24")).earned(saves).stars,
            ],
            logs: saves
                .ids::<Log>()
                .into_iter()
                .filter_map(|id| saves.load(&id).map(|log| (id, log)))
                .collect(),
        }
    }
}

/// The records of a backup, without the solver's routes, which are found again.
fn lasting(saves: &Saves) -> Vec<serde_json::Value> {
    let backup: serde_json::Value = serde_json::from_str(&saves.export()).unwrap();
    let records = backup["records"].as_array().unwrap().iter();
    records
        .filter(|record| !record[0].as_str().unwrap().starts_with("best-route/"))
        .cloned()
        .collect()
}

impl Window {
    fn new(tab: Tab) -> Self {
        Self {
            play: tab.visit(LEVEL),
            desk: Desk::in_tab(tab),
            is_warned: false,
            has_made_room: false,
        }
    }

    fn refresh(&mut self) {
        self.desk.tab.refresh(&mut self.play);
        self.desk.refresh();
    }

    fn read_reports(&mut self) {
        for report in self.desk.tab.saves.take_reports() {
            assert_ne!(report, Report::SetAside);
            self.has_made_room |= report == Report::MadeRoom;
            self.is_warned =
                (self.is_warned || report == Report::CannotSave) && report != Report::CaughtUp;
        }
    }

    fn reload(&mut self) {
        self.refresh();
        self.read_reports();
        let (tab, open) = (self.desk.tab.another(), &self.desk.editor.open);
        assert!(
            self.is_warned || lasting(&tab.saves) == lasting(&self.desk.tab.saves),
            "reported as saved, but gone"
        );
        let mut reloaded = Self::new(tab);
        if self.desk.editor.place == Place::Stored {
            reloaded.desk.act(editor::Action::Show(EditorPage::Map(self.desk.id())));
            assert_eq!(reloaded.desk.editor.open.map(), open.map());
        }
        *self = reloaded;
    }
}

impl Browser {
    fn new() -> Self {
        let tab = Tab::new();
        let (backup, other) = (tab.saves.export(), tab.another());
        Self {
            windows: [Window::new(tab), Window::new(other)],
            backup,
            owed: BTreeSet::new(),
            unchanged_since: BTreeMap::new(),
            texts_typed: 0,
        }
    }

    fn stored(&self) -> Stored {
        Stored::of(&self.windows[0].desk.tab.memory.saves())
    }

    fn take(&mut self, which: usize, step: &Step) {
        let window = &mut self.windows[which];
        let (desk, play) = (&mut window.desk, &mut window.play);
        let (shown, maps) = (desk.text().to_owned(), own_maps::all::<OwnMap>(&desk.tab.saves));
        let nth =
            |n: usize| maps.get(n % maps.len().max(1)).map_or_else(String::new, |it| it.0.clone());
        window.has_made_room = false;
        self.texts_typed += 1;
        let note = format!("\nNote {}", self.texts_typed);
        match *step {
            Step::Reload => window.reload(),
            Step::Refresh => window.refresh(),
            Step::Export => self.backup = desk.tab.saves.export(),
            Step::Import => {
                _ = desk.tab.with(|context| context.saves.import(&self.backup)).unwrap()
            }
            Step::LeaveRoom(bytes) => desk.tab.memory.leave_room(bytes),
            Step::Visit(index) => {
                *play = desk
                    .tab
                    .visit([LEVEL, DAILY, &link_to(DETOUR, Purpose::Beat(route("EEEEE")))][index])
            }
            Step::Play(ref action) => {
                desk.tab.act(play, action.clone());
                desk.tab.agree(play);
                desk.tab.answer_searches(play);
            }
            Step::Solve => {
                desk.tab.make(play, Move::Restart);
                desk.tab.key_in(play, &best_moves(play));
            }
            Step::Pause => wait(5_000),
            Step::Append => drop(desk.edit(&(shown + &note))),
            Step::Erase(count) => drop(desk.edit(&shown[..shown.len().saturating_sub(count)])),
            Step::PasteWhole => drop(desk.paste(&format!("o....._{note}"))),
            Step::PasteOver => drop(desk.paste(&format!("o.....{note}"))),
            Step::Draw(x) => desk.draw([at(Part::Tap, (x, 0))]),
            Step::RestoreVersion(n) => {
                if let Some(version) = desk.versions().into_iter().cycle().nth(n) {
                    desk.act(editor::Action::RestoreVersion(version));
                }
            }
            Step::Edit(ref action) => drop(desk.act(action.clone())),
            Step::Open(n) => drop(desk.act(editor::Action::Open(nth(n)))),
            Step::Bin(n, is_binned) => {
                desk.shelve(shelf::Action::Bin(Item::Map(nth(n)), is_binned))
            }
            Step::DeleteForGood(n) => {
                desk.shelve(shelf::Action::DeleteForGood(Item::Map(nth(n))));
                if desk.tab.saves.load::<Document<OwnMap>>(&nth(n)).is_none() {
                    self.owed.retain(|(id, _)| *id != nth(n));
                }
            }
        }
        self.windows[which].read_reports();
        self.note_debts(which, step);
    }

    fn note_debts(&mut self, which: usize, step: &Step) {
        use editor::Action::{Download, Duplicate, NewMap, Play, ShowShare};
        let Window { desk, .. } = &self.windows[which];
        let is_opened_or_used = match step {
            Step::Edit(Play) => desk.editor.open.puzzle().is_some(),
            Step::Edit(action) => matches!(action, ShowShare | Download | NewMap | Duplicate),
            _ => matches!(step, Step::Open(_) | Step::PasteWhole | Step::Reload),
        };
        if is_opened_or_used && desk.editor.place == Place::Stored {
            self.owed.insert((desk.id(), desk.text().to_owned()));
        }
        for (id, map) in own_maps::all::<OwnMap>(&desk.tab.memory.saves()) {
            let now = (map.content.text, epoch_ms());
            let seen = self.unchanged_since.entry(id.clone()).or_insert(now.clone());
            if seen.0 != now.0 {
                *seen = now;
            } else if now.1 >= seen.1 + 5_000 {
                self.owed.insert((id, now.0));
            }
        }
        self.owed.retain(|(_, text)| !text.trim().is_empty());
        // Old versions are the first thing that a full store gives up.
        if self.windows.iter().any(|window| window.is_warned || window.has_made_room) {
            self.owed.clear();
            self.unchanged_since.clear();
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_state_in_which_a_map_was_opened_used_or_left_alone_can_be_reached(steps in prop::collection::vec((0..2usize, steps()), 1..70)) {
        let mut browser = Browser::new();
        for (which, step) in &steps {
            let before = browser.stored();
            // Moves that were waiting for room may be stored at any step.
            let may_move = browser.windows[*which].is_warned || matches!(step, Step::Play(_) | Step::Solve);
            browser.take(*which, step);
            let after = browser.stored();

            prop_assert!(browser.owed.iter().all(|(_, text)| after.texts.contains(text)), "{:?} lost a map: {:?} of {:?}", step, after.texts, browser.owed);
            prop_assert!(before.stars.iter().zip(&after.stars).all(|(old, new)| old <= new), "{:?} took stars", step);
            let may_go = browser.windows[*which].has_made_room || matches!(step, Step::DeleteForGood(_));
            for (id, log) in before.logs.iter().filter(|_| !may_move && !may_go) {
                prop_assert!(after.logs[id].contains(log.moves()), "{:?} lost a game", step);
            }
        }
    }
}
