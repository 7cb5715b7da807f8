use snake_labyrinth::{
    app::{
        Context,
        address::Mode,
        home::{Action, Home, Reason},
    },
    formats::link::Purpose,
};

use super::tab::*;

fn lead(tab: &Tab) -> (String, Reason, usize) {
    let lead = tab.another().with(Home::open).lead;
    (lead.source.href(Mode::Manual), lead.reason, lead.game.steps())
}

#[test]
fn the_language_is_kept_and_backed_up() {
    let tab = Tab::new();
    let mut home = tab.with(Home::open);
    assert_eq!(home.language, None);
    tab.act(&mut home, Action::ChooseLanguage(Some("pl".into())));
    let elsewhere = Tab::new();
    elsewhere.saves.import(&tab.saves.export()).unwrap();
    for tab in [tab.another(), elsewhere] {
        assert_eq!(tab.with(Home::open).language.as_deref(), Some("pl"));
    }
}

#[test]
fn it_leads_with_the_first_level_and_then_the_next() {
    let tab = Tab::new();
    assert_eq!(lead(&tab), (LEVEL.into(), Reason::FirstLevel, 0));
    tab.key_in(&mut tab.visit(LEVEL), LEVEL_SHORT);
    assert_eq!(lead(&tab), ("#/levels/scenic-route".into(), Reason::NextLevel, 0));

    let mut ahead = tab.visit("#/levels/orchard");
    let moves = best_moves(&ahead);
    tab.key_in(&mut ahead, &moves);
    assert_eq!(lead(&tab), ("#/levels/empty-pockets".into(), Reason::NextLevel, 0));
}

#[test]
fn it_leads_with_any_game_in_progress() {
    let tab = Tab::new();
    let challenge = link_to(DETOUR, Purpose::Beat(route("EEEEE")));
    for href in [LEVEL, DAILY, "#/endless/easy/1", "#/standard/score", &challenge] {
        tab.key_in(&mut tab.visit(href), "E");
        assert_eq!(lead(&tab), (href.into(), Reason::InProgress, 1));
    }
}

#[test]
fn a_home_screen_app_explains_import_until_it_has_progress_of_its_own() {
    let tab = Tab::new();
    let explains = |is_home_screen_app| {
        tab.with(|context| Home::open(&Context { is_home_screen_app, ..*context }).is_empty_app)
    };
    assert_eq!([explains(true), explains(false)], [true, false]);
    tab.key_in(&mut tab.visit(LEVEL), LEVEL_SHORT);
    assert!(!explains(true));
}
