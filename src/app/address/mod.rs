//! Every screen has an address after the `#`, so reload, back and forward need nothing more.
//!
//! [`Address`] reads them all. The address of a Labyrinth game is a [`Source`], which names the
//! puzzle, and then a [`Mode`], which says who moves. [`ClassicGame`] is that of a Classic game.

mod classic;
mod mode;
mod source;

use std::rc::Rc;

pub use self::{
    classic::ClassicGame,
    mode::Mode,
    source::{PackLink, Source},
};
use crate::{
    formats::link::{LinkError, Linked},
    labyrinth::TrapRule,
    puzzles::{
        Kind,
        calendar::{Day, Month},
        daily::Tier,
        levels,
    },
};

pub const HOME: &str = "#/";
pub const CLASSIC: &str = "#/classic";
pub const ENDLESS: &str = "#/endless";
pub const LEVELS: &str = "#/levels";
pub const EDITOR: &str = "#/editor";
const PACKS: &str = "#/packs";

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Home,
    Editor(EditorPage),
    /// This opens one of the player's packs by its id, or the one that was last worked on.
    PackEditor(Option<String>),
    /// This opens a Classic game, or the set-up screen for `None`.
    Classic(Option<ClassicGame>),
    Levels,
    Endless,
    Calendar(Tier, Month),
    Pack(PackLink),
    Game(Source, Mode),
    BadLink(LinkError),
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorPage {
    Latest,
    Blank,
    /// This opens one of the player's maps, by its id.
    Map(String),
}

impl Address {
    pub(super) fn source_of(href: &str, today: Day) -> Option<Source> {
        match Self::parse(href.strip_prefix('#')?, today) {
            Self::Game(source, _) => Some(source),
            _ => None,
        }
    }

    /// Reads an address. `fragment` is what follows the `#`.
    pub fn parse(fragment: &str, today: Day) -> Self {
        let path = without_tail(fragment);
        let parts: Vec<&str> = path.splitn(8, '/').collect();
        let (source, mode) = match parts[..] {
            [""] if is_only_a_tail(fragment) => return Self::Home,
            ["", "editor"] => return Self::Editor(EditorPage::Latest),
            ["", "editor", "new"] => return Self::Editor(EditorPage::Blank),
            ["", "editor", id] => return Self::Editor(EditorPage::Map(id.to_owned())),
            ["", "packs"] => return Self::PackEditor(None),
            ["", "packs", id] => return Self::PackEditor(Some(id.to_owned())),
            ["", "classic"] => return Self::Classic(None),
            ["", "classic", ref game @ ..] => {
                return ClassicGame::parse(game)
                    .map_or(Self::Unknown, |game| Self::Classic(Some(game)));
            }
            ["", "levels"] => return Self::Levels,
            ["", "endless"] => return Self::Endless,
            ["", name @ ("calendar" | "calendar-expert"), ref month @ ..] => {
                let month = match month {
                    [] => Some(today.month()),
                    [month] => Month::parse(month),
                    _ => None,
                };
                return month.map_or(Self::Unknown, |month| Self::Calendar(tier_of(name), month));
            }
            ["", name @ ("daily" | "daily-expert")] => {
                return Self::Game(Source::Daily(tier_of(name).on(today)), Mode::Manual);
            }
            ["", name @ ("daily" | "daily-expert"), date, ref mode @ ..] => {
                (Day::parse(date).map(|day| Source::Daily(tier_of(name).on(day))), mode)
            }
            ["", "levels", slug, ref mode @ ..] => {
                (levels::all().find(|level| level.slug == slug).map(Source::Level), mode)
            }
            ["", "endless", name, seed, ref mode @ ..] => {
                let kind = Kind::all().find(|known| known.name() == name);
                let maze = kind.zip(seed.parse().ok());
                (maze.map(|(kind, seed)| Source::Endless(kind, seed)), mode)
            }
            ["", "standard", name, ref mode @ ..] => {
                let rule = TrapRule::ALL.into_iter().find(|rule| rule.name() == name);
                (rule.map(Source::Standard), mode)
            }
            [] | ["", _, ..] => return Self::Unknown,
            [first, ref mode @ ..] => {
                // The link's own reader tells a tail from damage, so the tail is left on.
                match fragment.split('/').next().unwrap_or(first).parse() {
                    Ok(Linked::Puzzle(link, label)) => (
                        Some(Source::Link {
                            link: Rc::new(link),
                            label: Rc::new(label),
                            fragment: first.into(),
                        }),
                        mode,
                    ),
                    Ok(Linked::Pack(pack)) => {
                        return PackLink { pack: Rc::new(pack), fragment: first.into() }
                            .address(mode)
                            .unwrap_or(Self::Unknown);
                    }
                    Err(error) => return Self::BadLink(error),
                }
            }
        };
        source
            .zip(Mode::parse(mode))
            .map_or(Self::Unknown, |(source, mode)| Self::Game(source, mode))
    }

    /// Returns the address to show in place of this one. It has no tail, and has the date of a
    /// daily
    /// maze, so that a reload after midnight finds the same game.
    pub fn canonical(&self) -> Option<String> {
        match self {
            Self::Game(source, mode) => Some(source.href(*mode)),
            Self::Pack(link) => Some(link.href()),
            _ => None,
        }
    }
}

/// Returns the address of a map in the editor. A map that is still blank has no id.
pub fn editor(id: Option<&str>) -> String {
    format!("{EDITOR}/{}", id.unwrap_or("new"))
}

pub fn packs(id: Option<&str>) -> String {
    id.map_or_else(|| PACKS.to_owned(), |id| format!("{PACKS}/{id}"))
}

pub fn calendar(tier: Tier, month: Month) -> String {
    format!("#/calendar{}/{month}", suffix_of(tier))
}

fn suffix_of(tier: Tier) -> &'static str {
    match tier {
        Tier::Regular => "",
        Tier::Expert => "-expert",
    }
}

fn tier_of(name: &str) -> Tier {
    if name.ends_with(suffix_of(Tier::Expert)) { Tier::Expert } else { Tier::Regular }
}

/// Drops what sentences and chat apps stick on: all from the first character that no address has.
fn without_tail(fragment: &str) -> &str {
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && c != '/' && c != '-';
    let path = fragment.split(is_foreign).next().unwrap_or_default();
    path.split("--").next().unwrap_or_default().trim_end_matches(['/', '-'])
}

/// Returns whether a fragment with no path is the opening screen's, rather than a link that is
/// damaged at its start.
fn is_only_a_tail(fragment: &str) -> bool {
    fragment.starts_with(['/', '?', '&'])
        || fragment.starts_with("%20")
        || !fragment.contains(|c: char| c.is_ascii_alphanumeric())
}
