//! The confetti that celebrates a result.

use yew::prelude::*;

const PIECES: usize = 24;

/// Draws confetti that bursts over the board once, when it first appears.
pub fn confetti() -> Html {
    html! { <div class="confetti">for nth in 0..PIECES { <i style={format!("--nth:{nth}")} /> }</div> }
}
