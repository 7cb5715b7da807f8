//! Every CPU mode on one puzzle, side by side.

use std::rc::Rc;

use yew::prelude::*;

use super::{endings::best_game, stage::Stage};
use crate::{
    labyrinth::Game,
    web::{address::Mode, platform, solving::Solving, widgets::Button},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stage: Rc<Stage>,
    pub solving: Solving,
    pub on_mode: Callback<Mode>,
}

#[component]
pub fn Compare(Props { stage, solving, on_mode }: &Props) -> Html {
    let walks = use_memo((), |()| {
        let walk = |mode| match mode {
            Mode::Walker(walker) => Some((mode, walker.play(&stage.puzzle).0)),
            Mode::Manual | Mode::Best => None,
        };
        Mode::all(platform::new_seed()).into_iter().filter_map(walk).collect::<Vec<_>>()
    });
    let row = |mode: Mode, game: Option<&Game>| {
        let cells = match game {
            Some(game) if game.escaped() => {
                [game.score().to_string(), game.steps().to_string(), game.coins().to_string()]
            }
            Some(game) => {
                ["gave up".to_owned(), game.steps().to_string(), game.coins().to_string()]
            }
            None => ["–"; 3].map(str::to_owned),
        };
        html! {
            <tr>
                <th scope="row">{Button::sending(mode.label(), on_mode, mode).icon("play").html()}</th>
                {for cells.map(|cell| html! { <td>{cell}</td> })}
            </tr>
        }
    };
    html! {
        <>
            <table class="sum comparison">
                <thead><tr>{for ["Watch", "Score", "Steps", "Coins"].map(|name| html! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>
                    {row(Mode::Best, best_game(stage, solving).as_ref())}
                    {for walks.iter().map(|(mode, game)| row(*mode, Some(game)))}
                </tbody>
            </table>
            {solving.par_line(solving.par())}
        </>
    }
}
