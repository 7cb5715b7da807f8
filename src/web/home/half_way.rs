//! The opening screen's list of the games that were left half way.

use yew::prelude::*;

use super::storage::Props;
use crate::{
    app::{
        address::{ClassicGame, Mode},
        classic::PausedGame,
        home::Action,
        progress::HalfWay,
    },
    web::{
        board::Thumbnail,
        widgets::{Button, Card, Icon, Sprite},
        words,
    },
};

/// This many mazes are listed at once. The others are behind a fold.
const MOST_SHOWN: usize = 3;

#[component]
pub fn HalfWayList(Props { home }: &Props) -> Html {
    let row = |entry: &HalfWay| {
        let href = entry.source.href(Mode::Manual);
        let name = words::source(&entry.maze);
        let text = entry
            .game
            .as_ref()
            .map_or(t!("half-way-continue"), |game| t!("half-way-moves", count = game.steps()));
        html! {
            <li key={href.clone()}>
                <Card href={href.clone()} title={&name} {text}>
                    if let Some(game) = &entry.game { <Thumbnail grid={game.puzzle().map.grid().clone()} /> } else { <Icon name="play" /> }
                </Card>
                <Button label={t!("half-way-dismiss", name = name)} icon="close" class="bare" on_press={home.does(Action::Dismiss(entry.clone()))} />
            </li>
        }
    };
    let paused_row = |&game: &PausedGame| {
        let href = ClassicGame { settings: game.settings, is_cpu: false }.href();
        html! {
            <li key={href.clone()}>
                <Card href={href.clone()} title={t!("classic-paused-game")} text={words::paused_game(game)}><Sprite name="mouse" /></Card>
            </li>
        }
    };
    let (shown, folded) = home.half_way.split_at(home.half_way.len().min(MOST_SHOWN));
    html! {
        if !shown.is_empty() || !home.paused.is_empty() {
            <section class="half-way">
                <h2>{t!("half-way")}</h2>
                <ul>{for home.paused.iter().map(paused_row).chain(shown.iter().map(row))}</ul>
                if !folded.is_empty() {
                    <details><summary>{t!("half-way-more", count = folded.len())}</summary><ul>{for folded.iter().map(row)}</ul></details>
                }
            </section>
        }
    }
}
