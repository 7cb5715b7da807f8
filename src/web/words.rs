//! What the page calls things. None of it is used as an identifier.

use crate::{
    app::{
        address::{Mode, Source},
        calendar::Month,
        daily::Tier,
        search::Par,
    },
    classic::Variant,
    grid::Cell,
    labyrinth::{Difficulty, Pack, cpu::Walker},
    saves::Filed,
};

pub fn cell(cell: Cell) -> &'static str {
    match cell {
        Cell::Floor => "floor",
        Cell::Wall => "wall",
        Cell::Coin => "coin",
        Cell::Trap => "trap",
        Cell::Drill => "drill",
        Cell::Start => "start",
        Cell::Exit => "exit",
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Manual => "Manual",
        Mode::Walker(Walker::Random { .. }) => "Random",
        Mode::Walker(Walker::Clockwise) => "Clockwise",
        Mode::Walker(Walker::Anticlockwise) => "Anticlockwise",
        Mode::Best => "Best route",
        Mode::OwnBest => "Your best route",
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
        Difficulty::Expert => "Expert",
    }
}

pub fn variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Plain => "Plain",
        Variant::Wrap => "Wrap",
        Variant::Walls => "Walls",
        Variant::ThreeMice => "3 mice",
    }
}

pub fn tier(tier: Tier) -> &'static str {
    match tier {
        Tier::Regular => "Daily",
        Tier::Expert => "Expert daily",
    }
}

pub fn source(source: &Source) -> String {
    match source {
        Source::Standard(_) => "Standard map".to_owned(),
        Source::Level(level) => format!("{}. {}", level.number(), level.name),
        Source::Daily(daily) => format!("{} {}", tier(daily.tier), daily.day),
        Source::Endless(level, _) => {
            format!("Endless: {}", difficulty(*level).to_ascii_lowercase())
        }
        Source::Link { .. } => "Custom map".to_owned(),
        Source::Packed(link, index) => {
            match (link.pack.is_one_map(), &*link.pack.maps()[*index].name) {
                (true, "") => "Custom map".to_owned(),
                (true, name) => name.to_owned(),
                (false, "") => format!("Map {}", index + 1),
                (false, name) => format!("{}. {name}", index + 1),
            }
        }
    }
}

pub fn pack(pack: &Pack) -> String {
    match pack.title() {
        "" => format!("A pack of {}", count(pack.maps().len(), "map")),
        title => title.to_owned(),
    }
}

/// Under a map's picture.
pub fn par(par: Par) -> String {
    match par {
        Par::Proven(score) => format!("Par {score}"),
        Par::Found(score) | Par::SoFar(score) => format!("Par {score}, unproven"),
        Par::NoRoute => "No way out".to_owned(),
        Par::NoneFound | Par::Failed => "No par".to_owned(),
        Par::Searching => "Par …".to_owned(),
    }
}

/// The browser replaces whatever a file's name may not hold.
pub fn file_name(name: &str) -> String {
    format!("{}.txt", if name.is_empty() { "map" } else { name })
}

pub fn month(month: Month) -> String {
    let names =
        "January February March April May June July August September October November December";
    let name = names.split(' ').nth(usize::from(month.of_year()) - 1).unwrap_or_default();
    format!("{name} {}", month.year())
}

pub fn draft_filed(Filed { name, is_stored }: &Filed) -> String {
    let catch =
        if *is_stored { "" } else { " Storage is full, so it will go when this tab closes." };
    format!("What you were working on is in My maps, as “{name}”.{catch}")
}

/// "1 coin", "2 coins".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Always with its sign, and a real minus.
pub fn signed(points: i32) -> String {
    match points {
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
        _ => format!("−{}", points.unsigned_abs()),
    }
}

/// An error's words as a sentence of their own.
pub fn sentence(error: &dyn std::fmt::Display) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
