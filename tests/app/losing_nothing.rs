//! Random play across two tabs, reloads, imports, midnights and a store that fills up.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use snake_labyrinth::{
    Direction,
    app::{
        address::Mode,
        daily::Tier,
        editor::{self, Editor, shelf},
        play::{self, Move, NextStep, Play},
        progress,
    },
    labyrinth::{cpu::Walker, levels, link::Purpose, log::Log},
    saves::{CURRENT, Draft, OwnMap, Report, Saves},
};

use super::tab::*;
use crate::common::seeded;

const DAYS: [&str; 3] = ["2026-12-24", "2026-12-25", "2026-12-26"];
const NAMES: [&str; 3] = ["A", "B", "Earlier draft"];

#[derive(Clone, Debug)]
enum Step {
    VisitGame(usize),
    VisitEditor,
    Reload,
    /// The browser tells the tab of the other's saves. It may be late.
    Refresh,
    Export,
    Import,
    Midnight,
    LeaveRoom(Option<usize>),
    /// Whichever of the two fits the screen that the tab is on.
    Act(InGame, InEditor),
}

#[derive(Clone, Debug)]
enum InGame {
    Make(Move),
    KeyInBest,
    PlayYourself,
    Hint,
    Review,
    GoOn,
    Watch(Mode),
    Edit,
}

#[derive(Clone, Debug)]
enum InEditor {
    Append,
    PasteOver,
    OpenFile,
    Undo,
    Redo,
    Play,
    Keep(&'static str),
    OpenKept(&'static str),
    Delete(&'static str),
    Rename(&'static str, &'static str),
    BringBack,
}

fn steps() -> impl Strategy<Value = Step> {
    use prop::sample::select;
    let moves = [
        Move::Undo,
        Move::Redo,
        Move::Restart,
        Move::Step(Direction::East),
        Move::Step(Direction::West),
    ];
    let modes = [Mode::Best, Mode::Manual, Mode::OwnBest, Mode::Walker(Walker::Clockwise)];
    let in_game = prop_oneof![
        3 => select(moves.to_vec()).prop_map(InGame::Make),
        2 => select(modes.to_vec()).prop_map(InGame::Watch),
        4 => select(vec![InGame::KeyInBest, InGame::PlayYourself, InGame::Hint, InGame::Edit, InGame::Review, InGame::GoOn]),
    ];
    let in_editor = prop_oneof![
        3 => select(vec![InEditor::Append, InEditor::PasteOver]),
        3 => select(vec![InEditor::OpenFile, InEditor::Undo, InEditor::Redo, InEditor::Play, InEditor::BringBack]),
        1 => select(&NAMES).prop_map(InEditor::Keep),
        1 => select(&NAMES).prop_map(InEditor::OpenKept),
        1 => select(&NAMES).prop_map(InEditor::Delete),
        1 => (select(&NAMES), select(&NAMES)).prop_map(|(old, new)| InEditor::Rename(old, new)),
    ];
    prop_oneof![
        16 => (in_game, in_editor).prop_map(|(game, editor)| Step::Act(game, editor)),
        3 => (0..4usize).prop_map(Step::VisitGame),
        6 => select(vec![Step::VisitEditor, Step::Reload, Step::Refresh]),
        2 => select(vec![Step::Export, Step::Import, Step::Midnight]),
        2 => select(vec![None, None, Some(0), Some(40), Some(150)]).prop_map(Step::LeaveRoom),
    ]
}

enum Showing {
    Game(String, Box<Play>),
    Editor(Box<Editor>),
}

struct Window {
    tab: Tab,
    showing: Showing,
    /// The player has been told that the game cannot save, and not yet that it has caught up.
    is_warned: bool,
}

/// What a reload would find.
struct Stored {
    texts: BTreeSet<String>,
    stars: Vec<u8>,
    logs: BTreeMap<String, Log>,
}

struct Browser {
    windows: [Window; 2],
    backup: String,
    /// Every text that was typed, reported as saved, and not since changed or deleted by the player.
    owed: BTreeSet<String>,
    texts_typed: usize,
}

impl Stored {
    fn of(saves: &Saves) -> Self {
        let maps = saves.ids::<OwnMap>().into_iter().filter_map(|name| saves.load::<OwnMap>(&name));
        let draft = saves.load::<Draft>(CURRENT).map(|draft| draft.map);
        let dailies = DAYS.map(|date| Tier::Regular.on(day(date)).earned(saves).stars);
        Self {
            texts: maps.chain(draft).map(|map| map.text).collect(),
            stars: levels::all()
                .take(1)
                .map(|level| progress::level_stars(level, saves))
                .chain(dailies)
                .collect(),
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
        Self { showing: Showing::Editor(Box::new(tab.with(Editor::open))), tab, is_warned: false }
    }

    fn refresh(&mut self) {
        match &mut self.showing {
            Showing::Game(_, play) => drop(self.tab.refresh(&mut **play)),
            Showing::Editor(editor) => drop(self.tab.refresh(&mut **editor)),
        }
    }

    fn read_reports(&mut self) {
        for report in self.tab.saves.take_reports() {
            assert_ne!(report, Report::SetAside);
            self.is_warned =
                (self.is_warned || report == Report::CannotSave) && report != Report::CaughtUp;
        }
    }

    fn reload(&mut self) {
        self.refresh();
        self.read_reports();
        let reloaded = self.tab.another();
        if !self.is_warned {
            assert_eq!(
                reloaded.saves.export(),
                self.tab.saves.export(),
                "reported as saved, but gone"
            );
        }
        self.showing = match &self.showing {
            Showing::Game(href, _) => Showing::Game(href.clone(), Box::new(reloaded.visit(href))),
            Showing::Editor(_) => Showing::Editor(Box::new(reloaded.with(Editor::open))),
        };
        (self.tab, self.is_warned) = (reloaded, false);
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
        Stored::of(&self.windows[0].tab.memory.saves())
    }

    fn take(&mut self, which: usize, step: &Step) {
        let window = &mut self.windows[which];
        let tab = &window.tab;
        match (step, &mut window.showing) {
            (Step::VisitGame(index), _) => {
                let today = format!("#/daily/{}", tab.today.get());
                let challenge = link_to(DETOUR, Purpose::Beat(route("EEEEE")));
                let href =
                    [LEVEL, &today, &challenge, &link_to(DETOUR, Purpose::Play)][*index].to_owned();
                window.showing = Showing::Game(href.clone(), Box::new(tab.visit(&href)));
            }
            (Step::VisitEditor, _) => {
                window.showing = Showing::Editor(Box::new(tab.with(Editor::open)))
            }
            (Step::Reload, _) => window.reload(),
            (Step::Refresh, _) => window.refresh(),
            (Step::Export, _) => self.backup = tab.saves.export(),
            (Step::Import, _) => {
                tab.with(|context| context.saves.import(&self.backup)).unwrap();
            }
            (Step::Midnight, _) => {
                let later = DAYS.map(day).into_iter().find(|date| date.before() == tab.today.get());
                tab.today.set(later.unwrap_or(tab.today.get()));
            }
            (Step::LeaveRoom(bytes), _) => tab.memory.leave_room(*bytes),
            (Step::Act(action, _), Showing::Game(_, play)) => {
                act_in_game(tab, play, action);
                if matches!(action, InGame::Edit) {
                    window.showing = Showing::Editor(Box::new(tab.with(Editor::open)));
                }
            }
            (Step::Act(_, action), Showing::Editor(editor)) => {
                self.texts_typed += 1;
                act_in_editor(tab, editor, action, self.texts_typed, &mut self.owed);
            }
        }
        self.windows[which].read_reports();
    }
}

fn act_in_game(tab: &Tab, play: &mut Play, action: &InGame) {
    match action {
        InGame::Make(action) => drop(tab.make(play, action.clone())),
        InGame::KeyInBest => {
            tab.make(play, Move::Restart);
            tab.key_in(play, &best_moves(play));
        }
        InGame::PlayYourself => drop(tab.take(play, NextStep::PlayYourself)),
        InGame::Review => tab.review(play),
        InGame::GoOn => drop(tab.take(play, NextStep::GoOn)),
        InGame::Watch(mode) => tab.watch(play, *mode),
        InGame::Edit => drop(tab.act(play, play::Action::Edit)),
        InGame::Hint => tab.hint(play),
    }
}

fn act_in_editor(
    tab: &Tab,
    editor: &mut Editor,
    action: &InEditor,
    serial: usize,
    owed: &mut BTreeSet<String>,
) {
    use editor::Action;
    let before = editor.document.text().to_string();
    let text_of = |name| tab.with(|context| context.saves.load::<OwnMap>(name)).map(|map| map.text);
    let mut act = |action| drop(tab.act(editor, action));
    // What the player gives up, and what they are now owed.
    let (given_up, made) = match *action {
        InEditor::Append | InEditor::PasteOver => {
            let kept = if matches!(action, InEditor::Append) { &before } else { "" };
            let text = format!("{kept}{}\n", serial.to_string().repeat(9));
            act(Action::Type(text.clone()));
            (Some(before), editor.is_stored.then_some(text))
        }
        InEditor::Undo | InEditor::Redo => {
            act(if matches!(action, InEditor::Undo) { Action::Undo } else { Action::Redo });
            (Some(before).filter(|before| **editor.document.text() != *before), None)
        }
        InEditor::Keep(name) => {
            act(Action::Open(editor::Panel::Shelf));
            let replaced = text_of(name);
            act(Action::Shelf(shelf::Action::Name(name.into())));
            act(Action::Shelf(shelf::Action::Keep));
            let is_stored = editor.shelf.entry(name).is_some_and(|entry| entry.is_stored);
            (replaced, Some(before).filter(|text| is_stored && !text.is_empty()))
        }
        InEditor::Delete(name) => {
            let deleted = text_of(name);
            act(Action::Shelf(shelf::Action::Delete(name.into())));
            (deleted, None)
        }
        InEditor::BringBack => {
            if let Some(removed) = editor.shelf.removed.last().cloned() {
                tab.act(editor, Action::Shelf(shelf::Action::BringBack(removed.clone())));
                assert!(
                    Stored::of(&tab.saves).texts.contains(&removed.map.text),
                    "not brought back"
                );
            }
            return;
        }
        InEditor::OpenFile => return act(Action::OpenFile("o.$_".into())),
        InEditor::OpenKept(name) => return act(Action::OpenKept(name.into())),
        InEditor::Rename(old, new) => {
            return act(Action::Shelf(shelf::Action::Rename { old: old.into(), new: new.into() }));
        }
        InEditor::Play => return act(Action::Play),
    };
    given_up.map(|text| owed.remove(&text));
    owed.extend(made);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_earned_or_drawn_is_lost_or_changed(steps in prop::collection::vec((0..2usize, steps()), 1..70)) {
        let mut browser = Browser::new();
        for (which, step) in &steps {
            let before = browser.stored();
            let window = &browser.windows[*which];
            // Moves that were waiting for room may be stored at any step.
            let may_move = window.is_warned || matches!(
                (step, &window.showing),
                (Step::Act(InGame::Make(_) | InGame::KeyInBest | InGame::PlayYourself | InGame::GoOn, _), Showing::Game(..))
            );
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
