//! The pad of arrow buttons that steers the snake.

use yew::prelude::*;

use super::{Icon, direction_class};
use crate::{grid::Direction, web::words::signed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_move: Callback<Direction>,
    /// These moves would bite the tail. Each comes with its change to the score.
    #[prop_or_default]
    pub bites: Vec<(Direction, i32)>,
}

/// Draws four arrows that steer as soon as a finger lands. A click would come late, and not at all
/// for a press that slides or overlaps another.
#[component]
pub fn Pad(Props { on_move, bites }: &Props) -> Html {
    // The click that follows a pointer must not steer again, but a click from a key must steer.
    let has_landed = use_mut_ref(|| false);
    let arrow = |direction: Direction| {
        let landed = has_landed.clone();
        let steer = on_move.clone();
        let onpointerdown = move |event: PointerEvent| {
            if event.button() == 0 {
                landed.replace(true);
                steer.emit(direction);
            }
        };
        let landed = has_landed.clone();
        let steer = on_move.clone();
        let onclick = move |_| {
            if !landed.take() {
                steer.emit(direction);
            }
        };
        // A click leaves the focus where it is, so that Space still pauses a game of Classic.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        let bite = bites.iter().find(|(biting, _)| *biting == direction);
        let label = match bite {
            Some(_) => t!("pad-move-biting", way = direction),
            None => t!("pad-move", way = direction),
        };
        html! {
            <button type="button" class={classes!("button", "bare", direction_class(direction))}
                title={label.clone()} {onpointerdown} {onclick} {onmousedown}>
                <Icon name="arrow" />
                if let Some(&(_, points)) = bite { <b aria-hidden="true" translate="no">{signed(points)}</b> }
                <span class="label">{label}</span>
            </button>
        }
    };
    let arrows = Direction::ALL.map(arrow);
    let onkeydown = move |_| *has_landed.borrow_mut() = false;
    html! { <div class="pad" role="group" aria-label={t!("pad")} {onkeydown}>{for arrows}</div> }
}
