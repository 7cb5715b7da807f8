//! Making a pack in one browser and playing it in another, and what the editor tells a designer.

use snake_labyrinth::{
    TrapRule,
    app::{
        address::{Address, PackLink},
        editor::{self, Editor, Event, Origin, Panel, Unused, shelf::Action as OnShelf},
        pack::{self, PackList},
        play::{self, NextStep},
        route_search::Par,
        viewport::{Intent, Stroke},
    },
    grid::Position,
    saves::OwnMap,
};

use super::tab::*;

const TWO_MAPS: &str =
    "Pack: Pair\n\nName: Long\nTip: Dip down.\no...._\n.$$$$.\n\nName: Short\nTraps: score\no$!_\n";

struct Desk {
    tab: Tab,
    editor: Editor,
}

impl Desk {
    fn in_tab(tab: Tab) -> Self {
        Self { editor: tab.with(Editor::open), tab }
    }

    fn with_text(text: &str) -> Self {
        let mut desk = Self::in_tab(Tab::new());
        desk.act(editor::Action::Type(text.into()));
        desk
    }

    fn act(&mut self, action: editor::Action) -> Vec<Event> {
        self.tab.act(&mut self.editor, action)
    }

    fn shelve(&mut self, action: OnShelf) -> Vec<Event> {
        self.act(editor::Action::Open(Panel::Shelf));
        self.act(editor::Action::Shelf(action))
    }

    fn keep_as(&mut self, name: &str) {
        self.shelve(OnShelf::Name(name.into()));
        self.shelve(OnShelf::Keep);
    }

    fn solve(&mut self) {
        let order = self.editor.search.as_ref().unwrap().task.order().unwrap();
        self.act(editor::Action::Search(answer(order.job)));
    }

    fn reloaded(&self) -> Self {
        let mut desk = Self::in_tab(self.tab.another());
        desk.act(editor::Action::Open(Panel::Shelf));
        desk
    }

    fn names(&self) -> Vec<&str> {
        self.editor.shelf.entries.iter().map(|entry| &*entry.place.name).collect()
    }
}

fn two_maps() -> PackLink {
    PackLink::new(Desk::with_text(TWO_MAPS).editor.pack().unwrap())
}

#[test]
fn a_pack_is_made_of_the_chosen_maps_in_the_shelf_s_order() {
    let mut desk = Desk::with_text("o$!_");
    desk.act(editor::Action::SetTrapRule(TrapRule::Score));
    desk.keep_as("Z");
    for (name, text) in [("Spare", "Traps: coins\no._"), ("Long", DETOUR)] {
        desk.act(editor::Action::OpenFile(text.into()));
        desk.keep_as(name);
    }
    assert_eq!(desk.names(), ["Z", "Spare", "Long"]);
    for action in [
        OnShelf::Choose("Z".into(), true),
        OnShelf::Choose("Long".into(), true),
        OnShelf::Rename { old: "Z".into(), new: " Short ".into() },
        OnShelf::Swap("Short".into(), "Long".into()),
        OnShelf::Tip("Long".into(), "Dip down.".into()),
        OnShelf::Title("Pair".into()),
    ] {
        desk.shelve(action);
    }
    assert_eq!(desk.reloaded().editor.shelf.pack().unwrap(), *two_maps().pack);

    let elsewhere = Desk::in_tab(Tab::new());
    elsewhere.tab.saves.import(&desk.tab.saves.export()).unwrap();
    assert_eq!(elsewhere.reloaded().editor.shelf.pack().unwrap(), *two_maps().pack);
}

#[test]
fn a_pasted_pack_can_be_kept_whole_or_opened_map_by_map() {
    let mut desk = Desk::with_text(TWO_MAPS);
    desk.act(editor::Action::KeepEntries);
    assert_eq!(desk.editor.shelf.pack().unwrap(), *two_maps().pack);

    let events = desk.act(editor::Action::OpenEntry(1));
    assert!(matches!(events[..], [Event::DraftFiled(_)]), "the pasted text is the player's");
    assert_eq!(desk.editor.named.as_ref(), Some(&two_maps().pack.maps()[1]));
}

#[test]
fn the_shelf_knows_which_map_is_open_and_whether_it_has_changed() {
    let mut desk = Desk::with_text("o..$_");
    desk.keep_as("Mine");
    assert_eq!(
        desk.reloaded().editor.origin,
        Some(Origin { name: "Mine".into(), is_changed: false })
    );
    desk.act(editor::Action::Type("o..$$_".into()));
    desk.shelve(OnShelf::Rename { old: "Mine".into(), new: "Ours".into() });
    assert_eq!(
        desk.reloaded().editor.origin,
        Some(Origin { name: "Ours".into(), is_changed: true })
    );
    desk.shelve(OnShelf::SaveChanges);
    assert_eq!(desk.editor.origin, Some(Origin { name: "Ours".into(), is_changed: false }));

    desk.act(editor::Action::OpenEmptyRoom);
    assert_eq!(desk.reloaded().editor.origin, None);
    desk.act(editor::Action::Undo);
    assert_eq!(desk.editor.origin, Some(Origin { name: "Ours".into(), is_changed: false }));
    desk.tab.act(&mut desk.tab.visit(LEVEL), play::Action::Edit);
    assert_eq!(desk.reloaded().editor.origin, None);
}

#[test]
fn renaming_replaces_no_map_and_risks_none() {
    let mut desk = Desk::with_text("o_");
    desk.keep_as("A");
    desk.act(editor::Action::Type("_o".into()));
    desk.keep_as("B");
    desk.shelve(OnShelf::Rename { old: "A".into(), new: "B".into() });
    assert_eq!(desk.names(), ["B 2", "B"]);

    desk.tab.memory.leave_room(Some(0));
    let events = desk.shelve(OnShelf::Rename { old: "B".into(), new: "A longer name".into() });
    assert_eq!((events, desk.reloaded().names()), (vec![Event::NotRenamed], vec!["B 2", "B"]));
}

#[test]
fn a_friend_gets_levels_with_pars_stars_and_a_next_one() {
    let (tab, link) = (Tab::new(), two_maps());
    assert_eq!(
        Address::parse(&format!("{}).", link.fragment), tab.today.get()),
        Address::Pack(link.clone())
    );
    let mut play = tab.visit(&format!("{}/1", link.href()));
    tab.key_in(&mut play, "SEEEEEN");
    assert_eq!(play.stars(), None);
    tab.answer_searches(&mut play);
    assert_eq!((play.stars(), NextStep::offered(&play)[0]), (Some(3), NextStep::Onwards));
    assert_eq!(
        tab.take(&mut play, NextStep::Onwards),
        [play::Event::GoTo(format!("{}/2", link.href()))]
    );

    // Left before its par had come.
    tab.key_in(&mut tab.visit(&format!("{}/2", link.href())), "EEE");
    let mut list = tab.with(|context| PackList::open(link.clone(), context));
    assert_eq!(list.standings, [(Par::Proven(1033), 3), (Par::Searching, 1)]);
    let order = list.rater.task().unwrap().order().unwrap();
    tab.act(&mut list, pack::Action::Rate(answer(order.job)));
    assert_eq!((list.standings[1], list.rater.task()), ((Par::Proven(503), 3), None));

    tab.act(&mut list, pack::Action::Keep(true));
    assert_eq!(tab.another().with(pack::kept), std::slice::from_ref(&link));
    for number in ["0", "3", "x"] {
        assert_eq!(
            Address::parse(&format!("{}/{number}", link.fragment), tab.today.get()),
            Address::Unknown
        );
    }
}

#[test]
fn a_pasted_link_brings_its_trap_rule_and_a_spaced_map_closes_up() {
    let link = Desk::with_text("Traps: score\no!_").editor.named.unwrap();
    let link = snake_labyrinth::labyrinth::Pack::of_one(link).fragment();
    let desk = Desk::with_text(&format!("https://example.org/#{link}"));
    assert_eq!(desk.editor.document.trap_rule(), TrapRule::Score);

    let mut desk = Desk::with_text("# # # \no   _ \n");
    desk.act(editor::Action::CloseUp);
    assert_eq!(&**desk.editor.document.text(), "###\no _\n");
}

#[test]
fn drawing_on_source_code_keeps_the_code_among_the_maps() {
    let code = "char *maze[] = { \"o$_\" };";
    let mut desk = Desk::with_text(code);
    desk.act(editor::Action::Draw(Intent::Erase(Stroke {
        cells: vec![Position::new(1, 0)],
        is_new: true,
        with: None,
    })));
    assert_eq!(&**desk.editor.document.text(), "o _\n");
    assert_eq!(desk.tab.saves.load::<OwnMap>("Earlier draft").unwrap().text, code);
}

#[test]
fn the_best_route_in_the_editor_is_help_only_once_it_is_shown() {
    for is_shown in [false, true] {
        let tab = Tab::new();
        tab.act(&mut tab.visit(DAILY), play::Action::Edit);
        let mut desk = Desk::in_tab(tab);
        desk.act(editor::Action::ShowRoute(is_shown));
        desk.solve();
        assert_eq!(desk.tab.visit(DAILY).session.log().has_seen_help(), is_shown);
    }
}

#[test]
fn a_designer_is_told_what_the_best_route_leaves() {
    let mut desk = Desk::with_text("oT$_$\n####T");
    desk.solve();
    let unused = Unused::by(&desk.editor.best_game().unwrap());
    assert_eq!((unused.coins.len() + unused.drills.len(), unused.walls_left_to_drill), (0, 4));

    let mut desk = Desk::with_text("o_$T");
    desk.solve();
    let unused = Unused::by(&desk.editor.best_game().unwrap());
    assert_eq!(
        (unused.coins, unused.drills),
        (vec![Position::new(2, 0)], vec![Position::new(3, 0)])
    );
}

#[test]
fn a_deleted_map_takes_its_tip_and_its_place_with_it_and_can_be_brought_back_later() {
    let mut desk = Desk::with_text(TWO_MAPS);
    desk.act(editor::Action::KeepEntries);
    desk.shelve(OnShelf::Delete("Long".into()));
    desk.act(editor::Action::OpenFile("o_".into()));
    desk.keep_as("Long");
    assert_eq!(desk.editor.named.as_ref().unwrap().tip, "");

    desk.editor = desk.tab.with(Editor::open);
    desk.shelve(OnShelf::BringBack(desk.editor.shelf.removed[0].clone()));
    let first = &desk.editor.shelf.entries[0].place;
    assert_eq!((&*first.name, &*first.tip, first.is_chosen), ("Long 2", "Dip down.", true));
}

#[test]
fn an_imported_draft_saves_its_changes_to_its_own_map_and_not_to_a_namesake() {
    let mut theirs = Desk::with_text("o$_");
    theirs.keep_as("Maze");
    theirs.act(editor::Action::Type("o$$_".into()));
    let tab = Tab::new();
    tab.saves.save("Maze", &OwnMap { text: "o_".into(), trap_rule: TrapRule::Coins });
    tab.saves.import(&theirs.tab.saves.export()).unwrap();

    let mut desk = Desk::in_tab(tab);
    desk.shelve(OnShelf::SaveChanges);
    let text_of = |name| &*desk.editor.shelf.entry(name).unwrap().map.text;
    assert_eq!(["Maze", "Maze 2"].map(text_of), ["o_", "o$$_"]);
}

#[test]
fn an_imported_tip_follows_its_map_to_another_name() {
    let mut theirs = Desk::with_text(TWO_MAPS);
    theirs.act(editor::Action::KeepEntries);
    let mut desk = Desk::with_text("o_");
    desk.keep_as("Long");
    desk.tab.saves.import(&theirs.tab.saves.export()).unwrap();
    let shelf = desk.reloaded().editor.shelf;
    assert_eq!(
        ["Long", "Long 2"].map(|name| &*shelf.entry(name).unwrap().place.tip),
        ["", "Dip down."]
    );
}

#[test]
fn the_text_and_the_controls_agree() {
    let mut desk = Desk::with_text("Tip: Hello\nTraps: score\no$$!_");
    desk.keep_as("A");
    desk.act(editor::Action::SetTrapRule(TrapRule::Coins));
    assert_eq!(&**desk.editor.document.text(), "Tip: Hello\nTraps: coins\no$$!_");
    desk.act(editor::Action::Type("Tip: Hello!\nTraps: coins\no$$!_".into()));
    desk.shelve(OnShelf::SaveChanges);
    assert_eq!(desk.editor.shelf.entry("A").unwrap().place.tip, "Hello!");
}

#[test]
fn saving_changes_never_writes_over_another_tab_s() {
    let mut desk = Desk::with_text("o...._");
    desk.keep_as("A");
    let mut other = desk.reloaded();
    for (desk, text) in [(&mut desk, "o...$_"), (&mut other, "o...!_")] {
        desk.act(editor::Action::Type(text.into()));
        desk.shelve(OnShelf::SaveChanges);
    }
    assert_eq!(desk.tab.saves.load::<OwnMap>("A").unwrap().text, "o...$_");
    assert_eq!((&**other.editor.document.text(), &other.editor.origin), ("o...!_", &None));
}
