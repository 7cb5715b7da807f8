//! The snake, gliding from the state before a move to the state after it.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    layers::Overlay,
    snake_shape::{Outline, Shape},
};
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
    let outline =
        use_memo((body.clone(), window.clone()), |(body, window)| Outline::of(body, window));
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
    let (x, y) = outline.head(lag);
    let (neck, rear) = (outline.neck(lag), outline.rear(lag));
    // Every edge goes under every fill, so that the parts join without a seam.
    let layer = |class: &'static str, part: fn(&Shape) -> &String| {
        let paths =
            [&neck, &outline.middle, &rear].map(|shape| html! { <path d={part(shape).clone()} /> });
        html! { <g {class}>{for paths}</g> }
    };
    html! {
        <Overlay class="snake" window={window.clone()}>
            {layer("trunk-edge", |shape| &shape.trunk)}
            <path class="tail-edge" d={rear.tail.clone()} />
            {layer("trunk", |shape| &shape.trunk)}
            <path class="tail" d={rear.tail.clone()} />
            {layer("spots", |shape| &shape.spots)}
            <use href={if *is_hurt { "#head-hurt" } else { "#head" }} transform={format!("translate({x} {y}) rotate({angle})")} />
        </Overlay>
    }
}
