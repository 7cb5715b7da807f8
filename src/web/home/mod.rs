//! The opening screen: the rules, and a way to start.

mod rules;

use yew::prelude::*;

pub use self::rules::rules;
use super::{
    address::{self, Mode, Source},
    board::{Board, Input, Scene},
    widgets::{Button, Heading, choice, group, mode_choice, paragraph, sprite, trap_rule_choice},
};
use crate::labyrinth::{Game, Map, Puzzle, TrapRule};

#[component]
pub fn Home() -> Html {
    let trap_rule = use_state(TrapRule::default);
    let mode = use_state(|| Mode::Manual);
    let preview = use_memo((), |()| {
        Scene::of_game(&Game::new(&Puzzle::new(Map::standard(), TrapRule::default())))
    });

    let maps = vec![
        Button::new("Standard", Callback::noop()).pressed(true),
        Button::link("Your own", address::EDITOR).icon("edit"),
    ];
    let play =
        Button::link("Play", Source::Standard(*trap_rule).href(*mode)).icon("play").primary();
    let options = vec![
        choice("Map", "", maps),
        trap_rule_choice(*trap_rule, &trap_rule.setter().to_callback()),
        mode_choice(Some(*mode), &mode.setter().to_callback()),
    ];
    html! {
        <main class="home">
            <header class="masthead">
                {sprite("snake")}
                <Heading text="Snake Labyrinth" />
                {paragraph("", "The best way out is seldom the shortest.")}
            </header>
            {rules()}
            <div class="preview"><Board scene={(*preview).clone()} input={Input::None} /></div>
            {group("options", options)}
            {group("start", vec![play.test_id("play").html()])}
            <nav class="more" aria-label="More to play">{card(address::CLASSIC, sprite("mouse"), "Classic Snake", "Real time, mice and all")}</nav>
        </main>
    }
}

fn card(href: &'static str, picture: Html, title: &'static str, text: &str) -> Html {
    html! { <a class="button card" {href}>{picture}<span><b>{title}</b>{text}</span></a> }
}
