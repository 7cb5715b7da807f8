use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::play::{Action, Phase, Play},
    labyrinth::Game,
    web::{
        screen::Handle,
        search::ParLine,
        widgets::{Icon, Sprite, Stat},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Handle<Play>,
    /// Without one there is only the par to show.
    pub game: Option<Rc<Game>>,
}

#[component]
pub fn Stats(Props { play, game }: &Props) -> Html {
    let is_playing = matches!(play.phase, Phase::Playing { .. });
    html! {
        <div class="stats">
            if let Some(game) = game {
                <dl class={(!is_playing && !game.escaped()).then_some("not-out")}>
                    <Stat label="Score" id="score" value={game.score().to_string()} />
                    <Stat label="Steps" id="steps" value={game.steps().to_string()}><Icon name="steps" /></Stat>
                    <Stat label="Coins" id="coins" value={game.coins().to_string()}><Sprite name="coin" /></Stat>
                    <Stat label="Drills" id="drills" value={game.drills().to_string()}><Sprite name="drill" /></Stat>
                    <Stat label="Traps" id="traps" value={game.traps().to_string()}><Sprite name="trap" /></Stat>
                </dl>
            }
            <div class="standing">
                <ParLine par={play.par()} on_action={play.sends(Action::Search)} />
                if is_playing && play.session.is_assisted() { <p class="assisted">{"Assisted"}</p> }
            </div>
        </div>
    }
}
