//! The lists to choose a maze from: the levels, and the endless ones.

use yew::prelude::*;

use super::{
    board::Thumbnail,
    platform,
    screen::use_saved,
    widgets::{Card, Icon, Stars, TopBar},
    words,
};
use crate::{
    app::{
        address::{self, Mode, PackLink, Source},
        pack, progress,
    },
    labyrinth::{
        CLOSE, Difficulty, MOST_STARS,
        levels::{self, CHAPTERS, Level},
    },
};

/// Older ones come up as these are finished.
const MOST_UNFINISHED_SHOWN: usize = 5;

#[component]
pub fn LevelsScreen() -> Html {
    let stars = use_saved(|context| {
        levels::all().map(|level| progress::level_stars(level, context.saves)).collect::<Vec<_>>()
    });
    let pack_card = |link: PackLink| {
        html! {
            <Card href={link.href()} title={words::pack(&link.pack)} text={words::count(link.pack.maps().len(), "map")}>
                <Thumbnail grid={link.pack.maps()[0].puzzle.map.grid().clone()} />
            </Card>
        }
    };
    let packs = use_saved(pack::kept);
    let earned: usize = stars.iter().map(|&stars| usize::from(stars)).sum();
    let card = |level: &'static Level| {
        html! {
            <Card
                href={Source::Level(level).href(Mode::Manual)}
                title={format!("{}. {}", level.number(), level.name)}
                text={format!("Par {}", level.par)}
            >
                <Thumbnail grid={level.puzzle().map.grid().clone()} />
                <Stars earned={stars[level.number() - 1]} />
            </Card>
        }
    };
    html! {
        <main class="levels">
            <TopBar title="Levels" back={address::HOME}>
                <p class="total">{format!("{earned} of {} stars", stars.len() * usize::from(MOST_STARS))}</p>
            </TopBar>
            <p class="quiet">
                {format!("One star for getting out, two for coming within {CLOSE} of par, three for par without help.")}
            </p>
            if !packs.is_empty() {
                <section>
                    <h2>{"Your packs"}</h2>
                    <div class="level-cards">{for packs.into_iter().map(pack_card)}</div>
                </section>
            }
            for chapter in &CHAPTERS {
                <section>
                    <h2>{chapter.name}</h2>
                    <p class="quiet">{chapter.idea}</p>
                    <div class="level-cards">{for chapter.levels.iter().map(card)}</div>
                </section>
            }
        </main>
    }
}

#[component]
pub fn EndlessScreen() -> Html {
    let unfinished = use_saved(progress::unfinished_endless);
    let seed = *use_memo((), |()| platform::new_seed());
    let card = |difficulty, seed, icon: &'static str, title: String, text: String| {
        html! {
            <Card href={Source::Endless(difficulty, seed).href(Mode::Manual)} {title} {text}>
                <Icon name={icon} />
            </Card>
        }
    };
    let new_maze = |difficulty| {
        let text = match difficulty {
            Difficulty::Easy => "A small maze and a few coins",
            Difficulty::Medium => "The nearest coin is not the next one",
            Difficulty::Hard => "Plan the whole route before you move",
            Difficulty::Expert => "The best route goes through walls",
        };
        card(difficulty, seed, "endless", words::difficulty(difficulty).to_owned(), text.to_owned())
    };
    let old_maze = |&(difficulty, seed): &(Difficulty, u64)| {
        let text = format!("{}, maze {seed}", words::difficulty(difficulty));
        card(difficulty, seed, "play", "Continue".to_owned(), text)
    };
    html! {
        <main class="setup">
            <TopBar title="Endless mazes" back={address::HOME} />
            <p>{"A new maze every time, each with a proven par."}</p>
            {for Difficulty::ALL.map(new_maze)}
            if !unfinished.is_empty() {
                <h2>{"Left half way"}</h2>
                {for unfinished.iter().take(MOST_UNFINISHED_SHOWN).map(old_maze)}
            }
        </main>
    }
}
