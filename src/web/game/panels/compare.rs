//! The panel that compares the results of every CPU mode on one puzzle.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        best_route::Par,
        play::{Action, TaskKind},
        route_search::RouteSearch,
    },
    labyrinth::Game,
    web::{
        i18n::Text,
        widgets::{Button, ParLine},
        words,
    },
};

#[component]
pub fn Compare(Props { play }: &Props) -> Html {
    let walks = use_memo(play.viewer.random_seed, |&seed| {
        let walk = |mode| match mode {
            Mode::Walker(walker) => Some((mode, walker.play(&play.opened.puzzle).0)),
            _ => None,
        };
        Mode::choices(seed).into_iter().filter_map(walk).collect::<Vec<_>>()
    });
    let row = |mode: Mode, game: Option<&Game>| {
        let cells = game.map_or(["–"; 3].map(|dash| Text::verbatim(dash.to_owned())), |game| {
            let score = if game.escaped() {
                Text::verbatim(game.score().to_string())
            } else {
                t!("compare-gave-up")
            };
            [
                score,
                Text::verbatim(game.steps().to_string()),
                Text::verbatim(game.coins().to_string()),
            ]
        });
        html! {
            <tr>
                <th scope="row"><Button label={words::mode(mode)} icon="play" on_press={play.does(Action::Choose(mode))} /></th>
                for cell in cells { <td>{cell}</td> }
            </tr>
        }
    };
    let search = play.advisor.search.as_ref();
    html! {
        <>
            <table class="sum comparison">
                <thead><tr>for name in [t!("compare-watch"), t!("score"), t!("steps"), t!("coins")] { <th scope="col">{name}</th> }</tr></thead>
                <tbody>
                    {row(Mode::Best, search.and_then(RouteSearch::best_game).as_ref())}
                    {for walks.iter().map(|(mode, game)| row(*mode, Some(game)))}
                </tbody>
            </table>
            <ParLine par={search.map_or(Par::Searching, RouteSearch::par)} task={play.task(TaskKind::Par).cloned()} on_action={play.sends(|action| Action::Task(TaskKind::Par, action))} />
        </>
    }
}
