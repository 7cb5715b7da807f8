//! Random play and editing across two tabs, reloads, imports and a store that fills up.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::select};
use snake_labyrinth::{
    Direction,
    app::{
        address::{EditorPage, Mode},
        daily::Tier,
        editor::{
            self, Place,
            shelf::{self, Item},
        },
        own_maps,
        play::{self, Move, NextStep, Play},
        progress,
    },
    labyrinth::{levels, link::Purpose, log::Log},
    saves::{OwnMap, Report, Saves},
};

use super::{desk::Desk, tab::*};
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
    Append,
    PasteOver,
    Edit(editor::Action),
    /// These take one of the stored maps, by a number.
    Open(usize),
    Rename(usize),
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
    let emptying = Edit::Type { text: String::new(), replaces_all: true };
    let edits = vec![
        Edit::Undo,
        Edit::Undo,
        Edit::Redo,
        Edit::Duplicate,
        Edit::OpenEmptyRoom,
        Edit::OpenFile("o.$_".into()),
        emptying,
    ];
    prop_oneof![
        5 => select(vec![Step::Reload, Step::Refresh, Step::Export, Step::Import, Step::Solve]),
        2 => select(vec![None, None, Some(0), Some(40), Some(200)]).prop_map(Step::LeaveRoom),
        1 => (0..3usize).prop_map(Step::Visit),
        4 => select([moves, others].concat()).prop_map(Step::Play),
        6 => select(vec![Step::Append, Step::Append, Step::PasteOver]),
        4 => select(edits).prop_map(Step::Edit),
        4 => (0..9usize).prop_flat_map(|n| select(vec![Step::Open(n), Step::Rename(n), Step::Bin(n, true), Step::Bin(n, false), Step::DeleteForGood(n)])),
    ]
}

/// It has a game and the editor open at once, which is harder than either.
struct Window {
    desk: Desk,
    play: Play,
    /// The player has been told that the game cannot save, and not yet that it has caught up.
    is_warned: bool,
}

/// What a reload would find.
struct Stored {
    /// With those in the bin.
    texts: BTreeSet<String>,
    stars: [u8; 2],
    logs: BTreeMap<String, Log>,
}

struct Browser {
    windows: [Window; 2],
    backup: String,
    /// Every text that was reported as saved, and not since edited or deleted from the bin.
    owed: BTreeSet<String>,
    texts_typed: usize,
}

impl Stored {
    fn of(saves: &Saves) -> Self {
        Self {
            texts: own_maps::all::<OwnMap>(saves)
                .into_iter()
                .map(|(_, map)| map.content.text)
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

impl Window {
    fn new(tab: Tab) -> Self {
        Self { play: tab.visit(LEVEL), desk: Desk::in_tab(tab), is_warned: false }
    }

    fn refresh(&mut self) {
        self.desk.tab.refresh(&mut self.play);
        self.desk.tab.refresh(&mut self.desk.editor);
    }

    fn read_reports(&mut self) {
        for report in self.desk.tab.saves.take_reports() {
            assert_ne!(report, Report::SetAside);
            self.is_warned =
                (self.is_warned || report == Report::CannotSave) && report != Report::CaughtUp;
        }
    }

    fn reload(&mut self) {
        self.refresh();
        self.read_reports();
        let (tab, open) = (self.desk.tab.another(), &self.desk.editor.open);
        assert!(
            self.is_warned || tab.saves.export() == self.desk.tab.saves.export(),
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
            texts_typed: 0,
        }
    }

    fn stored(&self) -> Stored {
        Stored::of(&self.windows[0].desk.tab.memory.saves())
    }

    fn take(&mut self, which: usize, step: &Step) {
        let window = &mut self.windows[which];
        // An ordinary edit gives up the text that it changes, which for Undo is the latest one.
        if matches!(step, Step::Edit(editor::Action::Undo | editor::Action::Redo)) {
            window.refresh();
        }
        let (desk, play) = (&mut window.desk, &mut window.play);
        let (shown, maps) = (desk.text().to_owned(), own_maps::all::<OwnMap>(&desk.tab.saves));
        let nth =
            |n: usize| maps.get(n % maps.len().max(1)).map_or_else(String::new, |it| it.0.clone());
        self.texts_typed += 1;
        let line = format!("{}\n", self.texts_typed.to_string().repeat(9));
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
                desk.tab.answer_searches(play);
            }
            Step::Solve => {
                desk.tab.make(play, Move::Restart);
                desk.tab.key_in(play, &best_moves(play));
            }
            Step::Append => {
                self.owed.remove(&shown);
                desk.edit(&(shown + &line));
            }
            Step::PasteOver => drop(desk.paste(&line)),
            Step::Edit(ref action) => {
                if matches!(action, editor::Action::Undo | editor::Action::Redo) {
                    self.owed.remove(&shown);
                }
                desk.act(action.clone());
            }
            Step::Open(n) => drop(desk.act(editor::Action::Open(nth(n)))),
            Step::Rename(n) => desk.shelve(shelf::Action::Rename(nth(n), "Same".into())),
            Step::Bin(n, is_binned) => {
                desk.shelve(shelf::Action::Bin(Item::Map(nth(n)), is_binned))
            }
            Step::DeleteForGood(n) => {
                maps.iter()
                    .filter(|(id, map)| *id == nth(n) && map.is_binned)
                    .for_each(|(_, map)| _ = self.owed.remove(&map.content.text));
                desk.shelve(shelf::Action::DeleteForGood(Item::Map(nth(n))));
            }
        }
        let window = &mut self.windows[which];
        window.read_reports();
        if matches!(step, Step::Append | Step::PasteOver)
            && window.desk.editor.place == Place::Stored
        {
            self.owed.insert(window.desk.text().to_owned());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_is_lost_except_through_the_bin_or_an_ordinary_edit(steps in prop::collection::vec((0..2usize, steps()), 1..70)) {
        let mut browser = Browser::new();
        for (which, step) in &steps {
            let before = browser.stored();
            // Moves that were waiting for room may be stored at any step.
            let may_move = browser.windows[*which].is_warned || matches!(step, Step::Play(_) | Step::Solve);
            browser.take(*which, step);
            let after = browser.stored();

            prop_assert!(browser.owed.is_subset(&after.texts), "{:?} lost a map: {:?} of {:?}", step, after.texts, browser.owed);
            prop_assert!(before.stars.iter().zip(&after.stars).all(|(old, new)| old <= new), "{:?} took stars", step);
            for (id, log) in before.logs.iter().filter(|_| !may_move) {
                prop_assert!(after.logs[id].contains(log.moves()), "{:?} lost a game", step);
            }
        }
    }
}
