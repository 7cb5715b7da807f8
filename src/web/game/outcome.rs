//! The end of any game: the score, how it adds up, the route and its replay.

use std::rc::Rc;

use yew::prelude::*;

use super::{replay::Replay, stats::stats};
use crate::{
    checksum::crc32,
    labyrinth::{COIN_POINTS, Game, START_SCORE, text},
    web::widgets::{Button, CopyButton, count, group, signed},
};

pub struct Outcome {
    pub game: Rc<Game>,
    /// A route to draw beside the game's own.
    pub rival: Option<Rc<Game>>,
    pub headline: String,
    /// Whatever else there is to say about this result.
    pub remarks: Vec<Html>,
    pub actions: Vec<Button>,
    pub autoplay: bool,
    /// The result is still changing, so it is not read out yet.
    pub is_busy: bool,
}

impl Outcome {
    pub fn new(game: Rc<Game>, headline: &str) -> Self {
        let (remarks, actions) = Default::default();
        Self {
            game,
            rival: None,
            headline: headline.to_owned(),
            remarks,
            actions,
            autoplay: false,
            is_busy: false,
        }
    }

    pub fn html(self, par_line: Html, compare: Button) -> Html {
        let Self { game, rival, headline, remarks, actions, autoplay, is_busy } = self;
        // A different route starts its replay afresh.
        let key = crc32(format!("{headline}{}", game.route()).as_bytes());
        let (route, moves) = (text::route_picture(&game), game.route().to_string());
        html! {
            <>
                <section class="verdict">
                    <div role={(!is_busy).then_some("alert")}><h2>{headline}</h2>{remarks}</div>
                    {stats(&game, par_line)}
                    {group("actions", actions.into_iter().chain([compare]).map(Button::html).collect())}
                </section>
                <div class="replay-frame"><Replay {key} game={game.clone()} {rival} {autoplay} /></div>
                {group("record", vec![sum(&game), copyable("Route", "route", route), copyable("Moves", "moves", moves)])}
            </>
        }
    }
}

fn sum(game: &Game) -> Html {
    let tally = game.tally();
    let line = |label: String, points: String| html! { <tr><th scope="row">{label}</th><td>{points}</td></tr> };
    let parts = [
        (tally.coins_taken as usize, "coin", COIN_POINTS * tally.coins_taken as i32),
        (game.steps(), "step", -(game.steps() as i32)),
        (tally.traps as usize, "trap", tally.trap_points),
        (tally.bites as usize, "bite", tally.bite_points),
    ];
    let parts = parts.into_iter().filter(|part| part.0 > 0);
    html! {
        <div><table class="sum">
            <caption>{"How it adds up"}</caption>
            <tbody>
                {line("Start".into(), START_SCORE.to_string())}
                {for parts.map(|(number, noun, points)| line(count(number, noun) + if noun == "coin" { " picked up" } else { "" }, signed(points)))}
                {line("Score".into(), game.score().to_string())}
            </tbody>
        </table></div>
    }
}

fn copyable(title: &'static str, id: &'static str, text: String) -> Html {
    let text = AttrValue::from(text);
    html! {
        <section class={classes!("copyable", id)}>
            <h3>{title}</h3>
            <CopyButton label={format!("Copy {id}")} text={&text} />
            <pre data-testid={id} tabindex="0" role="group" aria-label={title}>{text}</pre>
        </section>
    }
}
