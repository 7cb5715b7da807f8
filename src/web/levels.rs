//! The two screens from which a maze is chosen: the levels, and the endless mazes.

use yew::prelude::*;

use super::{
    board::{Look, Thumbnail},
    platform,
    screen::use_saved,
    widgets::{Button, Card, Icon, Sprite, Stars, TopBar},
    words,
};
use crate::{
    analysis::Difficulty,
    app::{
        address,
        address::{Mode, PackLink, Source},
        pack, progress,
    },
    labyrinth::{CLOSE, MOST_STARS},
    puzzles::{
        Kind,
        calendar::Weekday,
        levels,
        levels::{CHAPTERS, Chapter, Level},
    },
};

/// This many unfinished endless mazes are listed here. The opening screen lists them all.
const MOST_HALF_WAY: usize = 3;

#[component]
pub fn LevelsScreen() -> Html {
    platform::use_kept_place();
    let stars = use_saved(|context| {
        levels::all().map(|level| progress::level_stars(level, context.saves)).collect::<Vec<_>>()
    });
    let pack_card = |link: PackLink| {
        html! {
            <Card href={link.href()} title={words::pack(&link.pack)} text={t!("maps-count", count = link.pack.maps().len())}>
                <Thumbnail grid={link.pack.maps()[0].puzzle.map.grid().clone()} />
            </Card>
        }
    };
    let packs = use_saved(pack::kept);
    let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
    let stars_of = |level: &Level| stars[level.number() - 1];
    let next = levels::all().find(|level| stars_of(level) == 0);
    let stop = |level: &'static Level| {
        let is_next = next == Some(level);
        html! {
            <li class={(stars_of(level) > 0).then_some("passed")} aria-current={is_next.then_some("step")}>
                <Card href={Source::Level(level).href(Mode::Manual)} title={words::level(level)} text={t!("par-proven", score = level.par)}>
                    <Thumbnail grid={level.puzzle().map.grid().clone()} />
                    <Stars earned={stars_of(level)} />
                </Card>
                if is_next { <Sprite name="snake" /> }
            </li>
        }
    };
    let stage = |chapter: &'static Chapter| {
        let look = Look::of_chapter(chapter);
        html! {
            <section data-look={look.name}>
                {wall(look)}
                <h2>{words::chapter(chapter)}</h2>
                <p>{words::idea(chapter)}</p>
                <ol>{for chapter.levels.iter().map(stop)}</ol>
            </section>
        }
    };
    html! {
        <main class="levels">
            <TopBar title={t!("levels")} back={address::HOME}>
                <p class="total">{t!("stars-of", earned = earned, all = stars.len() * usize::from(MOST_STARS))}</p>
            </TopBar>
            <p class="quiet">
                {t!("levels-stars-note", points = CLOSE)}
            </p>
            if !packs.is_empty() {
                <section>
                    <h2>{t!("your-packs")}</h2>
                    <div class="level-cards">{for packs.into_iter().map(pack_card)}</div>
                </section>
            }
            <div class="journey">{for CHAPTERS.iter().map(stage)}</div>
        </main>
    }
}

/// Draws a row of a chapter's wall.
fn wall(look: Look) -> Html {
    let texture = String::from_iter((0..14).map(|nth| format!("M{nth}00 0{}", look.texture)));
    html! {
        <svg class="wall" viewBox="0 0 1400 110" aria-hidden="true">
            <path class="wall-side" d="M0 0h1400v100H0z" />
            <path class="wall-top" d="M0 0h1400v76H0z" />
            <path class="wall-texture" d={texture} />
        </svg>
    }
}

#[component]
pub fn EndlessScreen() -> Html {
    let half_way =
        use_saved(|context| progress::left_half_way(&progress::all_logs(context.saves), context));
    let endless = Vec::from_iter(
        half_way
            .iter()
            .filter(|entry| matches!(entry.maze, Source::Endless(..)))
            .take(MOST_HALF_WAY),
    );
    let seed = *use_memo((), |()| platform::new_seed());
    let new_maze = |difficulty| {
        let text = match difficulty {
            Difficulty::Easy => t!("easy-blurb"),
            Difficulty::Medium => t!("medium-blurb"),
            Difficulty::Hard => t!("hard-blurb"),
            Difficulty::Expert => t!("expert-blurb"),
        };
        html! {
            <Card href={Source::Endless(Kind::Graded(difficulty), seed).href(Mode::Manual)} title={words::difficulty(difficulty)} {text}>
                <Icon name="endless" />
            </Card>
        }
    };
    html! {
        <main class="setup">
            <TopBar title={t!("endless-title")} back={address::HOME} />
            <p>{t!("endless-note")}</p>
            {for Difficulty::ALL.map(new_maze)}
            <h2>{t!("endless-week")}</h2>
            <p class="quiet">{t!("endless-week-note")}</p>
            <div class="weekdays">
                for day in Weekday::ALL { <Button label={words::weekday(day)} href={Source::Endless(Kind::OfTheWeek(day), seed).href(Mode::Manual)} /> }
            </div>
            if !endless.is_empty() { <h2>{t!("half-way")}</h2> }
            for entry in endless {
                <Card href={entry.source.href(Mode::Manual)} title={t!("half-way-continue")} text={words::source(&entry.maze)}><Icon name="play" /></Card>
            }
        </main>
    }
}
