use yew::prelude::*;

use super::{Button, icon};
use crate::grid::Direction;

/// Four arrows to steer with. `bite` gives the cost of a move that would bite the tail.
pub fn pad(on_move: &Callback<Direction>, bite: impl Fn(Direction) -> Option<String>) -> Html {
    let arrow = |direction: Direction| {
        let (name, cost) = (direction.name(), bite(direction));
        let label = if cost.is_some() {
            format!("Move {name}, biting the tail")
        } else {
            format!("Move {name}")
        };
        let picture = html! { <>{icon("arrow")}if let Some(cost) = cost { <b aria-hidden="true">{cost}</b> }</> };
        Button::sending(label, on_move, direction).picture(picture).bare().class(name).html()
    };
    html! { <div class="pad" role="group" aria-label="Direction pad">{for Direction::ALL.map(arrow)}</div> }
}
