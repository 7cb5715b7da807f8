//! The panel in which the player types or pastes moves as letters.

use yew::prelude::*;

use super::Props;
use crate::{
    app::play::{Action, Move, Phase},
    labyrinth::MAX_MOVES,
    web::{
        widgets::{Button, CopyProgramInput, TextArea, TextInput},
        words,
    },
};

/// This leaves room for the longest route with separators between all its moves.
const MAX_CHARACTERS: usize = 4 * MAX_MOVES;

#[component]
pub fn TypeMoves(Props { play }: &Props) -> Html {
    let node = use_node_ref();
    let on_input = play.sends(|input| match input {
        TextInput::Text(text) => Action::Type(Some(text)),
        TextInput::TooLong => Action::Type(None),
    });
    let typing = &play.mover.typing;
    let steps = play.saved_game.game().steps();
    let refusal = typing.refused.as_ref().map(|refused| words::misstep(refused.misstep));
    let error = typing.error.as_ref().map(words::route_error).or(refusal);
    let enabled = !typing.text.trim().is_empty();
    let plays = |from_start| play.does(Action::Move(Move::PlayTyped { from_start }));
    html! {
        <>
            <label for="typed-moves">{t!("typed-letters")}</label>
            <TextArea id="typed-moves" {node} value={typing.text.clone()} described_by="typing-error"
                max_length={MAX_CHARACTERS} autofocus=true {on_input} />
            <p id="typing-error" class="warning" role="alert">{error}</p>
            <div class="actions">
                if steps == 0 || play.phase() != Phase::Playing {
                    <Button label={t!("typed-play")} class="primary" {enabled} on_press={plays(true)} />
                } else {
                    <Button label={t!("typed-play-from-start")} class="primary" {enabled} on_press={plays(true)} />
                    <Button label={t!("typed-play-from-here", number = steps)} {enabled} on_press={plays(false)} />
                }
                <CopyProgramInput map={play.opened.puzzle.map.clone()} />
            </div>
            <p class="quiet">
                {t!("typed-judge")}
                if let Some(href) = option_env!("RELEASES_URL") { {" "}<a {href} target="_blank" rel="noopener">{t!("download")}</a> }
            </p>
        </>
    }
}
