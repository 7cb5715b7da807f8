//! Shows which typed move was refused, both in words and among the typed letters.

use yew::prelude::*;

use crate::{
    app::play::RefusedMoves,
    grid::Direction,
    labyrinth::IllegalMove,
    web::{i18n::Text, words},
};

/// This many letters are shown on each side of the refused one. More would not fit a phone.
const LETTERS_AROUND: usize = 12;

pub fn reason(refused: &RefusedMoves) -> Text {
    let IllegalMove { number, refusal, .. } = refused.misstep.illegal;
    t!("status-typed-refused", number = number, reason = words::refusal(refusal))
}

pub fn letters(RefusedMoves { moves, misstep }: &RefusedMoves) -> Html {
    let index = misstep.illegal.number - 1;
    let from = index.saturating_sub(LETTERS_AROUND);
    let to = moves.len().min(index + 1 + LETTERS_AROUND);
    let spell = |moves: &[Direction]| String::from_iter(moves.iter().map(|way| way.letter()));
    let more = |is_cut: bool| if is_cut { "…" } else { "" };
    html! {
        <code class="letters" translate="no" aria-hidden="true">
            {more(from > 0)}{spell(&moves[from..index])}<mark>{spell(&moves[index..=index])}</mark>
            <span>{spell(&moves[index + 1..to])}{more(to < moves.len())}</span>
        </code>
    }
}
