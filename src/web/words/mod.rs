//! The page's names for things, in the player's language. No name is used as an identifier.
//!
//! This module words the game's values, and `errors` words what is wrong with the player's input.

mod errors;

pub use self::errors::{link_error, misstep, problem, refusal, route_error, symbol};
use super::i18n::Text;
use crate::{
    analysis::Difficulty,
    app::{
        address::{Mode, Source},
        best_route::Par,
        challenge::Verdict,
        classic::PausedGame,
        opened_puzzle::Insight,
    },
    classic::{Speed, Variant},
    formats::Pack,
    grid::Cell,
    labyrinth::{Idea, cpu::Walker},
    puzzles::{
        Kind,
        calendar::Weekday,
        daily::Tier,
        levels::{Chapter, Level},
    },
};

pub fn cell(cell: Cell) -> Text {
    match cell {
        Cell::Floor => t!("cell-floor"),
        Cell::Wall => t!("cell-wall"),
        Cell::Coin => t!("cell-coin"),
        Cell::Trap => t!("cell-trap"),
        Cell::Drill => t!("cell-drill"),
        Cell::Start => t!("cell-start"),
        Cell::Exit => t!("cell-exit"),
    }
}

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Manual => t!("mode-manual"),
        Mode::Walker(Walker::Random { .. }) => t!("mode-random"),
        Mode::Walker(Walker::Clockwise) => t!("mode-clockwise"),
        Mode::Walker(Walker::Anticlockwise) => t!("mode-anticlockwise"),
        Mode::Best => t!("mode-best"),
        Mode::OwnBest => t!("mode-own-best"),
        Mode::OwnTry(_) => t!("tries"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => t!("easy"),
        Difficulty::Medium => t!("medium"),
        Difficulty::Hard => t!("hard"),
        Difficulty::Expert => t!("expert"),
    }
}

pub fn weekday(weekday: Weekday) -> Text {
    t!("weekday", day = weekday.name())
}

/// Names an idea as something that par needs.
pub fn idea_name(idea: Idea) -> Text {
    t!("need-name", idea = idea.name())
}

pub fn insight(insight: Insight, maze: &Source) -> Text {
    match insight {
        Insight::OfPack => {
            maze.packed_map().map(|map| Text::new(map.tip.clone())).unwrap_or_default()
        }
        Insight::OfLevel(level) => tip(level),
        Insight::Needs(idea) => t!("insight", idea = idea.name()),
    }
}

pub fn variant(variant: Variant) -> Text {
    match variant {
        Variant::Plain => t!("variant-plain"),
        Variant::Wrap => t!("variant-wrap"),
        Variant::Walls => t!("variant-walls"),
        Variant::ThreeMice => t!("variant-mice"),
    }
}

pub fn tier(tier: Tier) -> Text {
    match tier {
        Tier::Regular => t!("tier-regular"),
        Tier::Expert => t!("tier-expert"),
    }
}

pub fn source(source: &Source) -> Text {
    match source {
        Source::Standard(_) => t!("title-standard"),
        Source::Level(chosen) => level(chosen),
        Source::Daily(daily) => {
            let day = t!("title-daily", weekday = weekday(daily.day.weekday()), date = daily.day);
            Text::join(&[day, difficulty(daily.difficulty())], " · ")
        }
        Source::Endless(Kind::Graded(difficulty), _) => {
            t!("title-endless", difficulty = difficulty.name())
        }
        Source::Endless(Kind::OfTheWeek(day), _) => t!("title-endless-day", day = weekday(*day)),
        Source::Link { .. } => t!("title-custom"),
        Source::Packed(link, index) => {
            match (link.pack.is_one_map(), &*link.pack.maps()[*index].name) {
                (true, "") => t!("title-custom"),
                (true, name) => Text::verbatim(name.to_owned()),
                (false, "") => t!("title-numbered", number = index + 1),
                (false, name) => Text::verbatim(format!("{}. {name}", index + 1)),
            }
        }
    }
}

/// Returns a score, with its label if the try had help.
pub fn labelled_score(score: i32, had_help: bool) -> Text {
    if had_help { t!("score-with-help", score = score) } else { Text::verbatim(score.to_string()) }
}

/// Returns who wins a challenge, and by how much.
pub fn verdict(verdict: Verdict) -> Text {
    match verdict.lead() {
        0 => t!("verdict-draw"),
        lead @ 1.. => t!("verdict-win", points = lead),
        lead => t!("verdict-lose", points = -lead),
    }
}

/// Returns the two scores of a challenge, each with its label.
pub fn both_scores(Verdict { own, rival }: Verdict) -> Text {
    let own = labelled_score(own.game.score(), own.had_help);
    t!("verdict-scores", own = own, rival = labelled_score(rival.game.score(), rival.had_help))
}

pub fn paused_game(PausedGame { settings, score }: PausedGame) -> Text {
    let size = Text::verbatim(format!("{0} × {0}", settings.field.side()));
    let variant = (settings.variant != Variant::Plain).then(|| variant(settings.variant));
    let score = t!("classic-paused-score", score = score);
    Text::join(&[size, speed(settings.speed), variant.unwrap_or_default(), score], " · ")
}

pub fn speed(speed: Speed) -> Text {
    match speed {
        Speed::Slow => t!("speed-slow"),
        Speed::Medium => t!("speed-medium"),
        Speed::Fast => t!("speed-fast"),
    }
}

/// Returns the maze's name, or `None` for a map that has no name.
pub fn maze_name(maze: &Source) -> Option<Text> {
    maze.packed_map().is_none_or(|map| !map.name.is_empty()).then(|| source(maze))
}

pub fn level(level: &Level) -> Text {
    Text::new(format!("{}. {}", level.number(), &*by_slug("level", level.slug)))
}

pub fn tip(level: &Level) -> Text {
    by_slug("tip", level.slug)
}

pub fn chapter(chapter: &Chapter) -> Text {
    by_slug("chapter", chapter.slug)
}

pub fn idea(chapter: &Chapter) -> Text {
    by_slug("idea", chapter.slug)
}

fn by_slug(kind: &str, slug: &str) -> Text {
    Text::message(&format!("{kind}-{slug}"), &[])
}

pub fn pack(pack: &Pack) -> Text {
    match pack.title() {
        "" => t!("pack-untitled", count = pack.maps().len()),
        title => Text::verbatim(title.to_owned()),
    }
}

/// Words a par for the caption under a map's picture.
pub fn par(par: Par) -> Text {
    match par {
        Par::Proven(score) => t!("par-proven", score = score),
        Par::Found(score) | Par::SoFar(score) => t!("par-unproven", score = score),
        Par::NoRoute => t!("par-no-way-out"),
        Par::NoneFound | Par::Failed => t!("par-none"),
        Par::Searching => t!("par-pending"),
    }
}

/// Returns the name for a download. The browser replaces whatever a file's name may not hold.
pub fn file_name(name: &str) -> String {
    format!("{}.txt", if name.is_empty() { "map" } else { name })
}

/// Returns the name of one of the player's maps or packs, or a stand-in if the name is blank.
pub fn name(name: &str) -> Text {
    if name.trim().is_empty() { t!("untitled") } else { Text::verbatim(name.to_owned()) }
}

/// Joins items as in "a, b and c". Returns `None` if there are no items.
pub fn list(mut items: Vec<Text>) -> Option<Text> {
    let last = items.pop()?;
    Some(if items.is_empty() {
        last
    } else {
        t!("list-and", first = Text::join(&items, ", "), last = last)
    })
}

/// Writes points with their sign, using a real minus. Zero has no sign.
pub fn signed(points: i32) -> String {
    match points {
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
        _ => format!("−{}", points.unsigned_abs()),
    }
}
