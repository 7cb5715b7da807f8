//! The look of a board. Each chapter and each weekday has its own colours and wall texture.

use crate::{
    app::address::Source,
    puzzles::{
        Kind,
        calendar::Weekday,
        levels::{CHAPTERS, Chapter},
    },
};

/// A look is given to the boards below it as a context.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    /// `looks.css` has the colours for this name.
    pub name: &'static str,
    /// These strokes are drawn on each wall. They start at the corner of its cell, whose side is
    /// 100.
    pub texture: &'static str,
}

const STONE: &str = "m22 32h28m0 26h26";
const LEAVES: &str = "m24 28l9 11 9-11m16 22l9 11 9-11";
const SPIKES: &str = "m22 54l14-20 14 20 14-20 14 20";
const BRICKS: &str = "m14 44h72m-48 0v-20m26 20v20";
const RINGS: &str = "m34 44a16 16 0 1 0 32 0a16 16 0 1 0-32 0";
const RIVETS: &str = "m26 24h3m42 0h3m-3 40h3m-48 0h3";
const WEAVE: &str = "m24 24v16m14-16v16m18 12h20m-20 14h20";
const DIAMONDS: &str = "m50 24l20 20-20 20-20-20z";
const CRACKS: &str = "m36 20l10 16-8 12 12 18m-4-30l22 4";
const STRATA: &str = "m20 30l60-6m-52 24l44-4m-52 22l60-6";
const GRASS: &str = "m50 60v-28m-10 28l-10-20m30 20l10-20";
const WAVES: &str = "m20 44q15-18 30 0t30 0";
const PLANKS: &str = "m34 20v34m32-20v34";
const SCALES: &str = "m22 32a14 14 0 0 0 28 0a14 14 0 0 0 28 0m-42 20a14 14 0 0 0 28 0";
const SPARKS: &str = "m36 22v22m-11-11h22m19 15v16m-8-8h16";
const STEPS: &str = "m24 62h17v-18h18v-18h17";
const SPIRAL: &str = "m28 64v-40h44v40h-26v-22h10";

/// The chapters have these textures, in order.
const OF_CHAPTERS: [&str; CHAPTERS.len()] =
    [LEAVES, SPIKES, BRICKS, RINGS, RIVETS, WEAVE, DIAMONDS, CRACKS, STRATA];
const OF_WEEKDAYS: [&str; 7] = [GRASS, WAVES, PLANKS, SCALES, SPARKS, STEPS, SPIRAL];

impl Default for Look {
    fn default() -> Self {
        Self { name: "stone", texture: STONE }
    }
}

impl Look {
    pub fn of(maze: &Source) -> Self {
        match maze {
            Source::Level(level) => {
                let chapter = CHAPTERS.iter().find(|chapter| chapter.levels.contains(level));
                chapter.map(Self::of_chapter).unwrap_or_default()
            }
            Source::Daily(daily) => Self::of_weekday(daily.day.weekday()),
            Source::Endless(Kind::OfTheWeek(weekday), _) => Self::of_weekday(*weekday),
            _ => Self::default(),
        }
    }

    pub fn of_chapter(chapter: &Chapter) -> Self {
        let place = CHAPTERS.iter().take_while(|other| other.slug != chapter.slug).count();
        Self { name: chapter.slug, texture: OF_CHAPTERS[place] }
    }

    fn of_weekday(weekday: Weekday) -> Self {
        Self { name: weekday.name(), texture: OF_WEEKDAYS[weekday as usize] }
    }
}
