use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::best_score;
use crate::{
    classic::{Field, Settings, Speed},
    grid::Direction,
    web::{
        address,
        platform::{self, Target, keys, use_event, use_guard, use_model},
        widgets::{Button, choice, group, paragraph, sprite, top_bar},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub last: Settings,
    pub on_start: Callback<Settings>,
}

#[derive(Clone, Copy, PartialEq)]
struct Form {
    settings: Settings,
    asks_speed: bool,
}

impl Form {
    fn moved(mut self, direction: Direction) -> Self {
        let next = |index: usize| match direction {
            Direction::East | Direction::South => (index + 1).min(2),
            Direction::West | Direction::North => index.saturating_sub(1),
        };
        if self.asks_speed {
            self.settings.speed = Speed::ALL[next(self.settings.speed as usize)];
        } else {
            self.settings.field = Field::ALL[next(self.settings.field as usize)];
        }
        self
    }
}

#[component]
pub fn Setup(Props { last, on_start }: &Props) -> Html {
    let (latest, set) =
        use_model(|| Form { settings: *last, asks_speed: false }, |form, next| *form = next);
    let form = *latest.borrow();
    let Form { settings, asks_speed } = form;
    let (on_key, start) = (set.clone(), on_start.clone());
    use_event(Target::Window, "keydown", move |event| {
        let Some(key) = keys::for_game(event) else { return };
        let form = *latest.borrow();
        let presses_another = keys::is_within(event, "a, button:not([aria-pressed=true])");
        match (keys::steering(key), key.key().as_str()) {
            (Some(direction), _) => on_key.emit(form.moved(direction)),
            (_, "Enter") if key.repeat() => {}
            (_, "Enter") if presses_another => return,
            (_, "Enter") if form.asks_speed => start.emit(form.settings),
            (_, "Enter") => on_key.emit(Form { asks_speed: true, ..form }),
            (_, "Escape" | "Backspace") => on_key.emit(Form { asks_speed: false, ..form }),
            _ => return,
        }
        event.prevent_default();
    });
    // The focus follows the choice, so that it is seen and read out.
    use_guard(form, || {
        let chosen =
            platform::document().query_selector(".asking [aria-pressed=true]").ok().flatten();
        chosen.map(|chosen| chosen.unchecked_into::<HtmlElement>().focus());
    });

    let option = |label: String, chosen: Settings| {
        Button::sending(label, &set, Form { settings: chosen, asks_speed: true })
            .pressed(chosen == settings)
    };
    let fields = Field::ALL
        .map(|field| option(format!("{0} × {0}", field.side()), Settings { field, ..settings }));
    let speeds = Speed::ALL.map(|speed| {
        let name = ["Slow", "Medium", "Fast"][speed as usize];
        option(format!("{} {name}", speed.number()), Settings { speed, ..settings })
    });
    let asking = |is_asking| if is_asking { "asking" } else { "" };
    html! {
        <main class="setup">
            {top_bar("Classic Snake", address::HOME, Vec::new())}
            {group("chase", vec![sprite("snake"), sprite("mouse")])}
            {paragraph("", "Eat the mice and grow. Keep off the walls, and off yourself.")}
            {choice("First, the board size", asking(!asks_speed), fields.into())}
            {choice("Then, the speed", asking(asks_speed), speeds.into())}
            {paragraph("", &format!("Your best here: {}", best_score(settings)))}
            {group("start", vec![Button::sending("Start", on_start, settings).icon("play").primary().test_id("play").html()])}
            {paragraph("quiet for-keyboards", "Arrow keys choose, Enter confirms.")}
        </main>
    }
}
