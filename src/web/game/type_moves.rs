use yew::prelude::*;

use super::session::Action;
use crate::{
    labyrinth::{Game, MAX_MOVES, Route, RouteError},
    web::{
        platform::{fields, use_value},
        widgets::{Button, group, sentence},
    },
};

/// Room for the longest route with separators between all its moves.
const MAX_CHARACTERS: usize = 4 * MAX_MOVES;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// Kept by the screen, so that closing the dialog loses nothing.
    pub text: AttrValue,
    pub on_type: Callback<AttrValue>,
    pub on_play: Callback<Action>,
}

#[component]
pub fn TypeMoves(Props { game, text, on_type, on_play }: &Props) -> Html {
    let (error, set_error) = use_value(String::new);
    let play = |label, from_start: bool| {
        let from = if from_start { game.rewound(0) } else { game.clone() };
        let has_text = !text.trim().is_empty();
        let (text, error, on_play) = (text.clone(), set_error.clone(), on_play.clone());
        let on_press = move |()| match legal_route(&from, &text) {
            Ok(route) => on_play.emit(Action::Play { route, from_start }),
            Err(message) => error.emit(message),
        };
        Button::new(label, on_press.into()).enabled(has_text)
    };
    let mut buttons = vec![play("Play these moves", false).primary().html()];
    if game.steps() > 0 {
        buttons.push(play("Play from the start", true).html());
    }
    let on_type = on_type.clone();
    let on_text = Callback::from(move |typed: Option<String>| match typed {
        Some(typed) => {
            on_type.emit(typed.into());
            set_error.emit(String::new());
        }
        None => set_error.emit(sentence(&RouteError::TooLong)),
    });
    let (oninput, onpaste) = fields::limited(MAX_CHARACTERS, &on_text);
    html! {
        <>
            <label for="typed-moves">{"N for north, S for south, E for east, O or W for west"}</label>
            <textarea id="typed-moves" rows="4" autofocus=true spellcheck="false" autocapitalize="characters" value={text} {oninput} {onpaste} />
            <p class="warning" role="alert">{error}</p>
            {group("actions", buttons)}
        </>
    }
}

fn legal_route(from: &Game, text: &str) -> Result<Route, String> {
    let route: Route = text.parse().map_err(|error| sentence(&error))?;
    from.clone().continued(&route).map_err(|illegal| sentence(&illegal))?;
    Ok(route)
}
