use yew::prelude::*;

use crate::{
    labyrinth::Game,
    web::widgets::{icon, sprite, stat},
};

pub fn stats(game: &Game, par_line: Html) -> Html {
    html! {
        <div class="stats"><dl>
            {stat("Score", "score", Html::default(), game.score().to_string())}
            {stat("Steps", "steps", icon("steps"), game.steps().to_string())}
            {stat("Coins", "coins", sprite("coin"), game.coins().to_string())}
            {stat("Drills", "drills", sprite("drill"), game.drills().to_string())}
            {stat("Traps", "traps", sprite("trap"), game.traps().to_string())}
        </dl>{par_line}</div>
    }
}
