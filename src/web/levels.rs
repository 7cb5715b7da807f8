//! The lists to choose a maze from: the levels, and the difficulties of the endless ones.

use yew::prelude::*;

use super::{
    address::{self, Mode, Source},
    board::thumbnail,
    platform,
    progress::level_stars,
    widgets::{card, group, icon, paragraph, star_row, top_bar},
};
use crate::labyrinth::{
    CLOSE, Difficulty, MOST_STARS,
    levels::{self, CHAPTERS, Chapter, Level},
};

pub fn levels() -> Html {
    let stars: Vec<u8> = levels::all().map(level_stars).collect();
    let level = |level: &'static Level| {
        let picture = html! { <>{thumbnail(level.puzzle().map.grid())}{star_row(stars[level.number() - 1])}</> };
        let title = format!("{}. {}", level.number(), level.name);
        card(
            Source::Level(level).href(Mode::Manual),
            picture,
            &title,
            &format!("Par {}", level.par),
        )
    };
    let chapter = |chapter: &Chapter| {
        let cards = group("level-cards", chapter.levels.iter().map(level).collect());
        html! { <section><h2>{chapter.name}</h2>{paragraph("quiet", chapter.idea)}{cards}</section> }
    };
    let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
    let total = format!("{earned} of {} stars", stars.len() * usize::from(MOST_STARS));
    let legend = format!(
        "One star for getting out, two for coming within {CLOSE} of par, three for par without help."
    );
    let intro = [
        top_bar("Levels", address::HOME, vec![paragraph("total", &total)]),
        paragraph("quiet", &legend),
    ];
    html! { <main class="levels">{for intro.into_iter().chain(CHAPTERS.iter().map(chapter))}</main> }
}

pub fn endless() -> Html {
    let option = |difficulty: Difficulty| {
        let (title, text) = match difficulty {
            Difficulty::Easy => ("Easy", "A small maze and a few coins"),
            Difficulty::Medium => ("Medium", "The nearest coin is not the next one"),
            Difficulty::Hard => ("Hard", "Plan the whole route before you move"),
        };
        card(
            Source::Endless(difficulty, platform::new_seed()).href(Mode::Manual),
            icon("endless"),
            title,
            text,
        )
    };
    let intro = [
        top_bar("Endless mazes", address::HOME, Vec::new()),
        paragraph("", "A new maze every time, each with a proven par."),
    ];
    html! { <main class="setup">{for intro.into_iter().chain(Difficulty::ALL.map(option))}</main> }
}
