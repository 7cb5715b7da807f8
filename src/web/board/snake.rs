//! The snake, gliding from the state before a move to the state after it.

use std::rc::Rc;

use yew::prelude::*;

use super::{layers::Overlay, snake_shape::Shape};
use crate::{
    app::viewport::Window,
    grid::{Body, Direction},
    web::platform::{self, use_animation},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub body: Rc<Body>,
    pub window: Window,
    pub glide_ms: u32,
    pub is_hurt: bool,
}

struct Glide {
    moves_made: u32,
    heading: Direction,
    /// When it began and the heading before it. Anything but one move forward is a jump.
    began: Option<(f64, Direction)>,
}

#[component]
pub fn Snake(Props { body, window, glide_ms, is_hurt }: &Props) -> Html {
    let (moves_made, heading) = (body.moves_made(), body.heading());
    let glide = use_mut_ref(|| Glide { moves_made, heading, began: None });
    let mut glide = glide.borrow_mut();
    if moves_made != glide.moves_made {
        let glides = moves_made == glide.moves_made + 1 && !platform::prefers_reduced_motion();
        *glide =
            Glide { moves_made, heading, began: glides.then(|| (platform::now(), glide.heading)) };
    }
    let (lag, turned_from) = glide.began.map_or((0.0, heading), |(began, before)| {
        (1.0 - ((platform::now() - began) / f64::from(*glide_ms)).min(1.0), before)
    });

    use_animation(lag > 0.0);

    // The head has finished turning half way through the move.
    let turn = [0.0, 90.0, 180.0, -90.0][(heading as usize + 4 - turned_from as usize) % 4];
    let angle = (heading as i32 - 1) * 90 - (turn * (2.0 * lag - 1.0).max(0.0)) as i32;
    let Shape { trunk, tail, spots, head: (x, y) } = Shape::of(body, lag, window);
    let (trunk, tail) = (AttrValue::from(trunk), AttrValue::from(tail));
    html! {
        <Overlay class="snake" window={window.clone()}>
            <path class="trunk-edge" d={&trunk} />
            <path class="tail-edge" d={&tail} />
            <path class="trunk" d={trunk} />
            <path class="tail" d={tail} />
            <path class="spots" d={spots} />
            <use href={if *is_hurt { "#head-hurt" } else { "#head" }} transform={format!("translate({x} {y}) rotate({angle})")} />
        </Overlay>
    }
}
