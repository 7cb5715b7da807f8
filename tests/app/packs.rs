//! Packs: making them, keeping them, and playing somebody else's.

use snake_labyrinth::app::{
    address,
    address::{Address, PackLink},
    best_route::Par,
    editor::{
        Action,
        shelf::{Action as OnShelf, Item},
    },
    map_list, pack,
    pack::PackList,
    pack_editor::{Action as OnPacks, PackEditor},
    play,
    play::NextStep,
};

use super::{desk::*, tab::*};

const TWO_MAPS: &str = "Pack: Pair\n\nName: Long\nTip: Dip down.\nTraps: coins\no    _\n $$$$ \n\nName: Short\nTraps: score\no$!_\n";

fn two_maps() -> PackLink {
    PackLink::new(Desk::with_text(TWO_MAPS).editor.open.pack().unwrap())
}

fn file_of(packs: &PackEditor) -> String {
    packs.pack().unwrap().to_string()
}

fn keep_all(desk: &mut Desk, file: &str) -> PackEditor {
    desk.open_file(file);
    desk.keep_all()
}

fn rate_all(tab: &Tab, packs: &mut PackEditor) {
    while !packs.list.has_estimates() {
        let rate = packs.list.rater.task().map(|task| answer(task.order().unwrap().job));
        let model = packs.list.modelling.as_ref().map(|task| answer(task.order().unwrap().job));
        let action = rate.map(map_list::Action::Rate).or(model.map(map_list::Action::Model));
        tab.act(packs, OnPacks::List(action.unwrap()));
    }
}

#[test]
fn a_pack_is_a_list_of_maps_that_follows_their_changes() {
    let mut desk = Desk::with_text("Name: Short\nTraps: score\no$!_");
    let short = desk.id();
    desk.paste("o._");
    let spare = desk.id();
    desk.paste("o    _\n $$$");
    let long = desk.id();
    let include = |id: &String| OnPacks::Include(id.clone(), true);
    for action in [
        include(&short),
        include(&spare),
        include(&long),
        OnPacks::Swap(long.clone(), short),
        OnPacks::SetTip(long, "Dip down.".into()),
        OnPacks::SetTitle("Pair".into()),
    ] {
        desk.on_packs(action);
    }
    desk.shelve(OnShelf::Bin(Item::Map(spare), true));
    desk.act(Action::Rename("Long".into()));
    desk.edit("o    _\n $$$$");
    assert_eq!(file_of(&desk.reloaded().packs()), TWO_MAPS);
}

#[test]
fn the_page_remembers_the_pack_being_worked_on_and_a_try_leads_back_to_it() {
    let mut desk = Desk::with_text("o_");
    desk.on_packs(OnPacks::Include(desk.id(), true));
    desk.on_packs(OnPacks::SetTitle("Mine".into()));
    let mine = desk.packs();
    keep_all(&mut desk, TWO_MAPS);
    assert_eq!((file_of(&desk.packs()), desk.texts().len()), (TWO_MAPS.into(), 3));
    desk.on_packs(OnPacks::Open(mine.id.clone()));
    assert_eq!(file_of(&desk.reloaded().packs()), file_of(&mine));

    let back_in = |tab: &Tab| {
        tab.with(|context| PackList::open(PackLink::new(mine.pack().unwrap()), context)).back()
    };
    assert_eq!([back_in(&desk.tab), back_in(&Tab::new())], [&mine.href(), address::HOME]);
}

#[test]
fn an_older_file_of_my_pack_erases_no_tip() {
    let mut desk = Desk::in_tab(Tab::new());
    let packs = keep_all(&mut desk, TWO_MAPS);
    let [long, short] = [0, 1].map(|index| packs.members[index].id.clone());
    desk.on_packs(OnPacks::SetTip(short, "New.".into()));
    assert_eq!((keep_all(&mut desk, TWO_MAPS).packs.len(), desk.texts().len()), (1, 2));

    desk.on_packs(OnPacks::SetTip(long, "Changed.".into()));
    keep_all(&mut desk, TWO_MAPS);
    let mut tips = Vec::from_iter(maps_of(&desk.tab).into_iter().map(|map| map.tip));
    tips.sort();
    assert_eq!(tips, ["Changed.", "Dip down.", "New."]);
}

#[test]
fn keep_all_leaves_the_map_that_was_there_its_name_its_tip_and_its_place_in_a_pack() {
    for (text, index) in [("o$._\n\no_", 0), ("o_\n\no$._", 1), ("o$$_\n\no_", 0)] {
        let mut desk = Desk::with_text("o$._");
        desk.act(Action::Rename("Mine".into()));
        desk.on_packs(OnPacks::Include(desk.id(), true));
        desk.on_packs(OnPacks::SetTip(desk.id(), "Go east.".into()));
        let (id, first_pack) = (desk.id(), desk.packs().id);
        desk.edit(text);
        let kept = desk.keep_all().members.remove(index);
        assert_eq!((&kept.id, &*kept.map.name, &*kept.map.tip), (&id, "Mine", "Go east."));
        assert_eq!(desk.texts().len(), 2);
        desk.on_packs(OnPacks::Open(first_pack));
        assert_eq!(desk.packs().members, [kept]);
    }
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
fn a_pack_is_ordered_by_difficulty_and_a_map_with_no_way_out_is_known() {
    let level = |slug| std::fs::read_to_string(format!("static/levels/{slug}.txt")).unwrap();
    let slugs = ["windmill", "first-steps", "empty-pockets"];
    let levels = slugs.map(|slug| format!("Name: {slug}\n{}", level(slug))).join("\n");
    let mut desk = Desk::in_tab(Tab::new());
    let mut packs = keep_all(&mut desk, &format!("Name: shut\no#_\n\n{levels}"));
    rate_all(&desk.tab, &mut packs);
    desk.tab.act(&mut packs, OnPacks::OrderByDifficulty);
    let names = Vec::from_iter(packs.members.iter().map(|member| &member.map.name));
    assert_eq!(names, ["first-steps", "empty-pockets", "windmill", "shut"]);
    assert_eq!(packs.members[3].par, Some(Par::NoRoute));
}

#[test]
fn sending_a_pack_counts_as_sharing_each_of_its_maps() {
    let mut desk = Desk::in_tab(Tab::new());
    let id = keep_all(&mut desk, TWO_MAPS).members.remove(1).id;
    desk.on_packs(OnPacks::NoteUsed);
    desk.act(Action::Open(id));
    desk.edit("o$!!_");
    assert!(desk.versions()[0].was_used);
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
    assert_eq!(list.pars_and_stars, [(Par::Proven(1033), 3), (Par::Searching, 1)]);
    let order = list.rater.task().unwrap().order().unwrap();
    tab.act(&mut list, pack::Action::Rate(answer(order.job)));
    assert_eq!((list.pars_and_stars[1], list.rater.task()), ((Par::Proven(503), 3), None));

    tab.act(&mut list, pack::Action::Keep(true));
    assert_eq!(tab.another().with(pack::kept), std::slice::from_ref(&link));
    for number in ["0", "3", "x"] {
        assert_eq!(
            Address::parse(&format!("{}/{number}", link.fragment), tab.today.get()),
            Address::Unknown
        );
    }
}
