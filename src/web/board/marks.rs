//! Marks, which are sprites and texts drawn over single cells.

use yew::prelude::*;

use crate::{
    grid::Position,
    web::{i18n::Text, widgets::Sprite},
};

#[derive(Clone, PartialEq)]
pub struct Mark {
    pub at: Position,
    /// This class selects the mark's style in `board.css`.
    pub class: &'static str,
    pub sprite: Option<&'static str>,
    pub text: Text,
    /// The mark's animation plays again when this number changes.
    pub serial: usize,
    /// A roaming mark is told apart by its serial and not by its place, so it moves without a new
    /// element or a new layout.
    pub roams: bool,
}

impl Mark {
    pub fn new(at: Position, class: &'static str, sprite: Option<&'static str>) -> Self {
        Self { at, class, sprite, text: Text::default(), serial: 0, roams: false }
    }

    pub fn html(&self) -> Html {
        let Self { at: Position { x, y }, class, sprite, text, serial, roams } = self;
        let (key, style) = if *roams {
            (format!("{class} {serial}"), format!("top:0;left:0;translate:{x}00% {y}00%"))
        } else {
            (format!("{class} {x} {y} {serial}"), format!("--x:{x};--y:{y}"))
        };
        // Text over the top row would be cut off.
        let side = if *y == 0 { "below" } else { "above" };
        html! {
            <div {key} class={classes!("mark", *class)} {style}>
                if let Some(name) = *sprite { <Sprite {name} /> }
                if !text.is_empty() { <b class={side}>{text}</b> }
            </div>
        }
    }
}
