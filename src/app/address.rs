//! Every screen has an address after the `#`, so reload, back and forward need nothing more.

use std::rc::Rc;

use super::{
    calendar::{Day, Month},
    daily::{Daily, Tier},
};
use crate::labyrinth::{
    Difficulty, Map, Pack, PackedMap, Puzzle, TrapRule,
    cpu::Walker,
    levels::{self, Level},
    link::{Link, LinkError, Linked, Purpose},
};

pub const HOME: &str = "#/";
pub const CLASSIC: &str = "#/classic";
pub const ENDLESS: &str = "#/endless";
pub const LEVELS: &str = "#/levels";
pub const EDITOR: &str = "#/editor";

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Home,
    Editor,
    Classic,
    Levels,
    Endless,
    Calendar(Tier, Month),
    Pack(PackLink),
    Game(Source, Mode),
    BadLink(LinkError),
    Unknown,
}

/// Where a game's puzzle comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Standard(TrapRule),
    Level(&'static Level),
    Daily(Daily),
    Endless(Difficulty, u64),
    Link {
        link: Rc<Link>,
        fragment: Rc<str>,
    },
    /// A map of a pack, by its index.
    Packed(PackLink, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PackLink {
    pub pack: Rc<Pack>,
    pub fragment: Rc<str>,
}

/// Who moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Manual,
    Walker(Walker),
    Best,
    /// A replay of the player's best route.
    OwnBest,
}

impl Address {
    pub(super) fn source_of(href: &str, today: Day) -> Option<Source> {
        match Self::parse(href.strip_prefix('#')?, today) {
            Self::Game(source, _) => Some(source),
            _ => None,
        }
    }

    /// `fragment` is what follows the `#`.
    pub fn parse(fragment: &str, today: Day) -> Self {
        let path = without_tail(fragment);
        let parts: Vec<&str> = path.splitn(8, '/').collect();
        let (source, mode) = match parts[..] {
            [""] if is_only_a_tail(fragment) => return Self::Home,
            ["", "editor"] => return Self::Editor,
            ["", "classic"] => return Self::Classic,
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
                let difficulty = Difficulty::ALL.into_iter().find(|known| known.name() == name);
                let maze = difficulty.zip(seed.parse().ok());
                (maze.map(|(difficulty, seed)| Source::Endless(difficulty, seed)), mode)
            }
            ["", "standard", name, ref mode @ ..] => {
                let rule = TrapRule::ALL.into_iter().find(|rule| rule.name() == name);
                (rule.map(Source::Standard), mode)
            }
            [] | ["", _, ..] => return Self::Unknown,
            [first, ref mode @ ..] => {
                // The link's own reader tells a tail from damage, so it gets to see both.
                match fragment.split('/').next().unwrap_or(first).parse() {
                    Ok(Linked::Puzzle(link)) => {
                        (Some(Source::Link { link: Rc::new(link), fragment: first.into() }), mode)
                    }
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

    /// The address to show in its place: without any tail, and with the date of a daily maze, so
    /// that a reload after midnight finds the same game.
    pub fn canonical(&self) -> Option<String> {
        match self {
            Self::Game(source, mode) => Some(source.href(*mode)),
            Self::Pack(link) => Some(link.href()),
            _ => None,
        }
    }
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

/// Whether a fragment with no path is the opening screen's, rather than a link damaged at its start.
fn is_only_a_tail(fragment: &str) -> bool {
    fragment.starts_with(['/', '?', '&'])
        || fragment.starts_with("%20")
        || !fragment.contains(|c: char| c.is_ascii_alphanumeric())
}

impl PackLink {
    pub fn new(pack: Pack) -> Self {
        Self { fragment: pack.fragment().into(), pack: Rc::new(pack) }
    }

    pub fn href(&self) -> String {
        format!("#{}", self.fragment)
    }

    /// `parts` follow the link: the number of a map, unless there is only one, and a mode.
    fn address(self, parts: &[&str]) -> Option<Address> {
        let (index, mode) = match parts {
            mode if self.pack.is_one_map() => (0, mode),
            [] => return Some(Address::Pack(self)),
            [number, mode @ ..] => (number.parse::<usize>().ok()?.checked_sub(1)?, mode),
        };
        self.pack.maps().get(index)?;
        Some(Address::Game(Source::Packed(self, index), Mode::parse(mode)?))
    }
}

impl Source {
    pub fn named(map: PackedMap) -> Self {
        Self::Packed(PackLink::new(Pack::of_one(map)), 0)
    }

    /// The name and the tip that its maker gave it.
    pub fn packed_map(&self) -> Option<&PackedMap> {
        let Self::Packed(link, index) = self else { return None };
        link.pack.maps().get(*index)
    }

    /// The pack that it is a level of.
    pub fn pack(&self) -> Option<&PackLink> {
        let Self::Packed(link, _) = self else { return None };
        (!link.pack.is_one_map()).then_some(link)
    }

    /// In the game's own levels, or in its pack.
    pub fn next_level(&self) -> Option<Self> {
        match self {
            Self::Level(level) => level.next().map(Self::Level),
            Self::Packed(link, index) => {
                link.pack.maps().get(index + 1).map(|_| Self::Packed(link.clone(), index + 1))
            }
            _ => None,
        }
    }

    /// A link to the puzzle alone.
    fn custom(puzzle: Puzzle) -> Self {
        let link = Link { puzzle, purpose: Purpose::Play };
        Self::Link { fragment: link.fragment().into(), link: Rc::new(link) }
    }

    /// The level or the standard map, if the puzzle is one of them.
    pub fn recognised(puzzle: Puzzle) -> Self {
        match levels::all().find(|level| level.puzzle() == puzzle) {
            Some(level) => Self::Level(level),
            None if puzzle.map == Map::standard() => Self::Standard(puzzle.trap_rule),
            None => Self::custom(puzzle),
        }
    }

    /// The difficulty and the seed, for a maze that has to be generated.
    pub fn recipe(&self) -> Option<(Difficulty, u64)> {
        match *self {
            Self::Daily(Daily { tier, day }) => Some((tier.difficulty(), day.seed())),
            Self::Endless(difficulty, seed) => Some((difficulty, seed)),
            Self::Standard(_) | Self::Level(_) | Self::Link { .. } | Self::Packed(..) => None,
        }
    }

    pub fn href(&self, mode: Mode) -> String {
        let mode = mode.suffix();
        match self {
            Self::Standard(rule) => format!("#/standard/{}{mode}", rule.name()),
            Self::Level(level) => format!("{LEVELS}/{}{mode}", level.slug),
            Self::Daily(Daily { tier, day }) => format!("#/daily{}/{day}{mode}", suffix_of(*tier)),
            Self::Endless(difficulty, seed) => {
                format!("{ENDLESS}/{}/{seed}{mode}", difficulty.name())
            }
            Self::Link { fragment, .. } => format!("#{fragment}{mode}"),
            Self::Packed(link, _) if link.pack.is_one_map() => format!("{}{mode}", link.href()),
            Self::Packed(link, index) => format!("{}/{}{mode}", link.href(), index + 1),
        }
    }
}

impl Mode {
    /// The five that the player chooses among.
    pub fn choices(seed: u64) -> [Self; 5] {
        [
            Self::Manual,
            Self::Walker(Walker::Random { seed }),
            Self::Walker(Walker::Clockwise),
            Self::Walker(Walker::Anticlockwise),
            Self::Best,
        ]
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Manual => "manual",
            Self::Walker(Walker::Random { .. }) => "random",
            Self::Walker(Walker::Clockwise) => "clockwise",
            Self::Walker(Walker::Anticlockwise) => "anticlockwise",
            Self::Best => "best",
            Self::OwnBest => "yours",
        }
    }

    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            [] => Self::Manual,
            ["random", seed] => Self::Walker(Walker::Random { seed: seed.parse().ok()? }),
            ["clockwise"] => Self::Walker(Walker::Clockwise),
            ["anticlockwise"] => Self::Walker(Walker::Anticlockwise),
            ["best"] => Self::Best,
            ["yours"] => Self::OwnBest,
            _ => return None,
        })
    }

    fn suffix(self) -> String {
        match self {
            Self::Manual => String::new(),
            Self::Walker(Walker::Random { seed }) => format!("/random/{seed}"),
            _ => format!("/{}", self.id()),
        }
    }
}
