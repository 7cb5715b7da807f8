use snake_labyrinth::{
    app::address::Address,
    formats::link::{LinkError, Purpose},
    puzzles::calendar::Day,
};

use super::tab::*;

fn parse(href: &str) -> Address {
    Address::parse(&href[1..], day("2026-12-24"))
}

#[test]
fn every_address_opens_whatever_is_stuck_to_its_end() {
    let link = link_to(DETOUR, Purpose::Play);
    let addresses = [
        "#/",
        "#/editor",
        "#/editor/123",
        "#/packs",
        "#/packs/123",
        "#/classic",
        "#/levels",
        "#/endless",
        "#/daily",
        DAILY,
        LEVEL,
        "#/endless/hard/12",
        "#/standard/score/random/5",
        "#/levels/crown/best",
        "#/levels/crown/try/12345",
        &link,
        &format!("{link}/clockwise"),
    ];
    let tails = [
        ".",
        ").",
        "!",
        "/",
        "_",
        "%20",
        "%20thanks",
        "%E2%80%9D",
        "?utm_source=x",
        "&fbclid=a/b",
        "#x",
        "--try",
        ",and/or",
        "…",
    ];
    for href in addresses {
        assert!(!matches!(parse(href), Address::Unknown | Address::BadLink(_)), "{href}");
        for tail in tails {
            assert_eq!(parse(&format!("{href}{tail}")), parse(href), "{href}{tail}");
        }
    }
}

#[test]
fn real_damage_is_still_caught() {
    let unknown = [
        "#/daily/2026-12-2",
        "#/daily/2026-02-30",
        "#/daily/2026-12.25",
        "#/levels/first-step.",
        "#/endless/hard/",
        "#/endless/hard/12x",
        "#/standard/coins/bes",
        "#/nowhere",
    ];
    for href in unknown {
        assert_eq!(parse(href), Address::Unknown, "{href}");
    }
    let link = link_to(DETOUR, Purpose::Play);
    let (head, last) = link.split_at(link.len() - 4);
    assert_eq!(parse(&format!("{head}%20")), Address::BadLink(LinkError::CutOff));
    assert_eq!(parse(&format!("{head}.{last}")), Address::BadLink(LinkError::Damaged));
    assert_eq!(parse("#%3Cimg/src=x"), Address::BadLink(LinkError::Damaged));
}

#[test]
fn days_follow_the_calendar() {
    for (date, before) in [("2028-03-01", "2028-02-29"), ("2027-01-01", "2026-12-31")] {
        assert_eq!(day(date).before().to_string(), before);
    }
    assert_eq!(day("2026-01-31").seed(), 20_260_131);
    assert_eq!(Day::parse("2026-1-31"), None);
}
