//! Things drawn over single cells.

use yew::prelude::*;

use crate::grid::Position;

#[derive(Clone, PartialEq)]
pub struct Mark {
    pub at: Position,
    /// The style in `board.css`.
    pub class: &'static str,
    pub sprite: Option<&'static str>,
    pub text: String,
    /// An animation plays again when this changes.
    pub serial: usize,
}

impl Mark {
    pub fn new(at: Position, class: &'static str, sprite: Option<&'static str>) -> Self {
        Self { at, class, sprite, text: String::new(), serial: 0 }
    }

    pub fn html(&self) -> Html {
        let Self { at: Position { x, y }, class, sprite, text, serial } = self;
        // Text over the top row would be cut off.
        let side = if *y == 0 { "below" } else { "above" };
        html! {
            <div key={format!("{class} {x} {y} {serial}")} class={classes!("mark", *class)} style={format!("--x:{x};--y:{y}")}>
                {sprite.map(crate::web::widgets::sprite)}
                if !text.is_empty() { <b class={side}>{text}</b> }
            </div>
        }
    }
}
