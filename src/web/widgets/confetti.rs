use yew::prelude::*;

const PIECES: usize = 24;

/// One burst over the board, as it is first drawn.
pub fn confetti() -> Html {
    html! { <div class="confetti">for nth in 0..PIECES { <i style={format!("--nth:{nth}")} /> }</div> }
}
