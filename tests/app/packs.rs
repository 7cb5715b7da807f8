//! Packs: making them, keeping them, and playing somebody else's.

use snake_labyrinth::app::{
    address::{Address, PackLink},
    editor::{
        Action,
        shelf::{Action as OnShelf, Item},
    },
    pack::{self, PackList},
    play::{self, NextStep},
    route_search::Par,
};

use super::{desk::*, tab::*};

const TWO_MAPS: &str = "Pack: Pair\n\nName: Long\nTip: Dip down.\nTraps: coins\no    _\n $$$$ \n\nName: Short\nTraps: score\no$!_\n";

fn two_maps() -> PackLink {
    PackLink::new(Desk::with_text(TWO_MAPS).editor.open.pack().unwrap())
}

fn file_of(desk: &mut Desk) -> String {
    desk.shelf().pack.as_ref().unwrap().to_pack().unwrap().to_string()
}

fn keep_all(desk: &mut Desk, file: &str) {
    desk.act(Action::OpenFile(file.into()));
    desk.act(Action::KeepEntries);
}

#[test]
fn a_pack_is_a_list_of_maps_that_follows_their_changes() {
    let mut desk = Desk::with_text("Name: Short\nTraps: score\no$!_");
    let short = desk.id();
    desk.paste("o._");
    let spare = desk.id();
    desk.paste("o    _\n $$$");
    let long = desk.id();
    let include = |id: &String| OnShelf::Include(id.clone(), true);
    for action in [
        include(&short),
        include(&spare),
        include(&long),
        OnShelf::Bin(Item::Map(spare), true),
        OnShelf::Swap(long.clone(), short),
        OnShelf::Rename(long.clone(), "Long".into()),
        OnShelf::Tip(long, "Dip down.".into()),
        OnShelf::Title("Pair".into()),
    ] {
        desk.shelve(action);
    }
    desk.edit("o    _\n $$$$");
    assert_eq!(file_of(&mut desk.reloaded()), TWO_MAPS);
}

#[test]
fn somebody_else_s_pack_stays_apart_from_mine() {
    let mut desk = Desk::with_text("o_");
    desk.shelve(OnShelf::Include(desk.id(), true));
    let (mine, file) = (desk.shelf().packs[0].0.clone(), file_of(&mut desk));
    keep_all(&mut desk, TWO_MAPS);
    assert_eq!((file_of(&mut desk), desk.texts().len()), (TWO_MAPS.into(), 3));
    desk.shelve(OnShelf::ChoosePack(mine));
    assert_eq!(file_of(&mut desk), file);
}

#[test]
fn an_older_file_of_my_pack_erases_no_tip() {
    let mut desk = Desk::in_tab(Tab::new());
    keep_all(&mut desk, TWO_MAPS);
    let [long, short] =
        [0, 1].map(|index| desk.shelf().pack.as_ref().unwrap().maps[index].id.clone());
    desk.shelve(OnShelf::Tip(short, "New.".into()));
    keep_all(&mut desk, TWO_MAPS);
    assert_eq!((desk.shelf().packs.len(), desk.texts().len()), (1, 2));

    desk.shelve(OnShelf::Tip(long, "Changed.".into()));
    keep_all(&mut desk, TWO_MAPS);
    let mut tips = Vec::from_iter(maps_of(&desk.tab).into_iter().map(|map| map.tip));
    tips.sort();
    assert_eq!(tips, ["Changed.", "Dip down.", "New."]);
}

#[test]
fn a_text_with_a_bad_map_stays_to_be_mended() {
    let mut desk = Desk::in_tab(Tab::new());
    keep_all(&mut desk, "o_\n\no?_\n\no$_");
    assert_eq!((desk.text(), desk.texts().len()), ("o_\n\no?_\n\no$_", 3));
    desk.act(Action::OpenEntry(2));
    assert_eq!((desk.text(), desk.texts().len()), ("o$_\n", 3));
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
