//! Classic Snake's screens: the set-up, then the game.

mod keys;
mod play;
mod round;
mod setup;

use yew::prelude::*;

use self::{play::Play, setup::Setup};
use super::platform::{saves, use_value};
use crate::{
    classic::Settings,
    saves::{CURRENT, ClassicBest},
};

#[component]
pub fn Classic() -> Html {
    let (playing, set_playing) = use_value(|| None::<Settings>);
    let on_start = set_playing.reform(|settings| {
        saves().save(CURRENT, &settings);
        Some(settings)
    });
    match playing {
        Some(settings) => html! { <Play {settings} on_leave={set_playing.reform(|()| None)} /> },
        None => {
            html! { <Setup last={saves().load::<Settings>(CURRENT).unwrap_or_default()} {on_start} /> }
        }
    }
}

fn best_score(settings: Settings) -> usize {
    saves().load(&settings.id()).map_or(0, |ClassicBest { score }| score)
}
