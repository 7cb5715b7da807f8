use yew::prelude::*;

use super::Props;
use crate::{
    app::play::{Action, Move},
    labyrinth::MAX_MOVES,
    web::{
        widgets::{Button, TextArea, TextInput},
        words,
    },
};

/// Room for the longest route with separators between all its moves.
const MAX_CHARACTERS: usize = 4 * MAX_MOVES;

#[component]
pub fn TypeMoves(Props { play }: &Props) -> Html {
    let node = use_node_ref();
    let on_input = play.sends(|input| match input {
        TextInput::Text { text, .. } => Action::Type(Some(text)),
        TextInput::TooLong => Action::Type(None),
    });
    let error = play.mover.typing_error.as_ref().map(words::typing_error);
    let enabled = !play.mover.typed.trim().is_empty();
    let plays = |from_start| play.does(Action::Move(Move::PlayTyped { from_start }));
    html! {
        <>
            <label for="typed-moves">{t!("typed-letters")}</label>
            <TextArea id="typed-moves" {node} value={play.mover.typed.clone()} described_by="typing-error"
                max_length={MAX_CHARACTERS} autofocus=true {on_input} />
            <p id="typing-error" class="warning" role="alert">{error}</p>
            <div class="actions">
                <Button label={t!("typed-play")} class="primary" {enabled} on_press={plays(false)} />
                if play.session.game().steps() > 0 {
                    <Button label={t!("typed-play-from-start")} {enabled} on_press={plays(true)} />
                }
            </div>
        </>
    }
}
