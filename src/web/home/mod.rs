//! The opening screen: the rules, and a way to start.

mod backup;
mod rules;

use yew::prelude::*;

pub use self::rules::rules;
use super::{
    address::{self, Mode, Source},
    board::{Board, Input, Scene},
    platform::{Day, use_value},
    progress,
    widgets::{
        Button, Heading, card, choice, count, group, icon, mode_choice, paragraph, sprite,
        trap_rule_choice,
    },
};
use crate::labyrinth::{Game, Map, Puzzle, TrapRule, levels};

#[component]
pub fn Home() -> Html {
    let (trap_rule, set_trap_rule) = use_value(TrapRule::default);
    let redraw = use_force_update();
    let (mode, set_mode) = use_value(|| Mode::Manual);
    let preview = Scene::of_game(&Game::new(&Puzzle::new(Map::standard(), TrapRule::default())));

    let maps = vec![
        Button::new("Standard", Callback::noop()).pressed(true),
        Button::link("Your own", address::EDITOR).icon("edit"),
    ];
    let play = Button::link("Play", Source::Standard(trap_rule).href(mode)).icon("play").primary();
    let options = vec![
        choice("Map", "", maps),
        trap_rule_choice(trap_rule, &set_trap_rule),
        mode_choice(Some(mode), &set_mode),
    ];
    html! {
        <main class="home">
            <header class="masthead">
                {sprite("snake")}
                <Heading text="Snake Labyrinth" />
                {paragraph("", "The best way out is seldom the shortest.")}
            </header>
            {rules()}
            <div class="preview"><Board scene={preview} input={Input::None} /></div>
            {group("options", options)}
            {group("start", vec![play.test_id("play").html()])}
            {more_to_play()}
            {backup::backup(Callback::from(move |()| redraw.force_update()))}
        </main>
    }
}

fn more_to_play() -> Html {
    let stars: usize = levels::all().map(|level| usize::from(progress::level_stars(level))).sum();
    let levels = match stars {
        0 => format!("{} puzzles, from first steps up", levels::all().count()),
        _ => format!("{} so far", count(stars, "star")),
    };
    let today = Day::today();
    let daily = match (progress::daily_stars(today), progress::streak()) {
        (_, 0) => "One new maze a day".to_owned(),
        (0, days) => format!("Keep your streak of {}", count(days, "day")),
        (_, days) => format!("Done. Streak: {}", count(days, "day")),
    };
    let cards = vec![
        card(address::LEVELS, icon("levels"), "Levels", &levels),
        card(Source::Daily(today).href(Mode::Manual), icon("daily"), "Daily maze", &daily),
        card(address::ENDLESS, icon("endless"), "Endless", "New mazes, easy to hard"),
        card(address::CLASSIC, sprite("mouse"), "Classic Snake", "Real time, mice and all"),
    ];
    html! { <nav class="more" aria-label="More to play">{cards}</nav> }
}
