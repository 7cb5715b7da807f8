//! The snake, gliding from the state before a move to the state after it.
//!
//! The snake is a canvas, because on a slow phone any change to the DOM in every frame drops
//! frames. This module times the glide, `shape` works out the body's geometry, and `canvas` paints
//! the body and the `head`.

mod canvas;
mod head;
mod shape;

use std::{rc::Rc, sync::Arc};

use yew::prelude::*;

use self::{
    canvas::{Canvas, Frame},
    head::Head,
    shape::Outline,
};
use super::overlay::overlay_style;
use crate::{
    app::viewport::Window,
    grid::{Body, Direction},
    web::platform::{self, Animation, Target, use_event},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub body: Arc<Body>,
    pub window: Window,
    /// A cell's side is this long, in CSS pixels.
    pub cell: f64,
    pub glide_ms: u32,
    pub is_hurt: bool,
}

#[derive(Clone, Copy)]
struct Glide {
    moves_made: u32,
    heading: Direction,
    /// This holds when the glide began and the heading before it. It is `None` for a jump, which is
    /// anything but one move forward.
    began: Option<(f64, Direction)>,
}

#[component]
pub fn Snake(&Props { ref body, ref window, cell, glide_ms, is_hurt }: &Props) -> Html {
    let canvas_node = use_node_ref();
    let head = use_memo(is_hurt, |&is_hurt| Head::new(is_hurt));
    let canvas = use_mut_ref(|| None);
    let last_glide = use_mut_ref(|| Glide::jump_to(body));

    // A phone may wipe the canvases of a tab that is out of sight.
    let wipes = use_state(|| 0);
    let surface = (window.clone(), cell * platform::window().device_pixel_ratio(), *wipes);
    use_event(Target::Node(canvas_node.clone()), "contextrestored", move |_| wipes.set(*wipes + 1));
    let node = canvas_node.clone();
    let resized = canvas.clone();
    use_effect_with(surface.clone(), move |(window, cell, _)| {
        resized.replace(node.cast().and_then(|element| Canvas::new(&element, window, *cell)));
    });

    use_effect_with((body.clone(), is_hurt, surface), move |(body, ..)| {
        let glide = last_glide.borrow().on_to(body);
        last_glide.replace(glide);
        let outline = Rc::new(Outline::of(body));
        let is_blank = canvas.borrow().as_ref().is_some_and(Canvas::is_blank);
        let draw = move || {
            let lag = glide.lag(glide_ms);
            let frame = Frame { outline: &outline, head: &head, lag, angle: glide.angle(lag) };
            if let Some(canvas) = &mut *canvas.borrow_mut() {
                canvas.paint(&frame);
            }
            lag > 0.0
        };
        // A blank canvas must not be seen, and a jump has no frames to wait for.
        let goes_on = if is_blank || glide.began.is_none() { draw() } else { true };
        let animation = goes_on.then(|| Animation::start(draw));
        || drop(animation)
    });

    html! { <canvas ref={canvas_node} class="overlay snake" style={overlay_style(window)} /> }
}

impl Glide {
    fn jump_to(body: &Body) -> Self {
        Self { moves_made: body.moves_made(), heading: body.heading(), began: None }
    }

    fn on_to(self, body: &Body) -> Self {
        let began = match body.moves_made().checked_sub(self.moves_made) {
            Some(0) => self.began,
            Some(1) if !platform::prefers_reduced_motion() => Some((platform::now(), self.heading)),
            _ => None,
        };
        Self { began, ..Self::jump_to(body) }
    }

    fn lag(self, glide_ms: u32) -> f64 {
        self.began.map_or(0.0, |(began, _)| {
            1.0 - ((platform::now() - began) / f64::from(glide_ms)).min(1.0)
        })
    }

    /// Returns the head's angle in degrees. The head finishes turning half way through the move.
    fn angle(self, lag: f64) -> f64 {
        let degrees = |direction| match direction {
            Direction::East => 0,
            Direction::South => 90,
            Direction::West => 180,
            Direction::North => 270,
        };
        let to = degrees(self.heading);
        let from = self.began.map(|(_, before)| degrees(before));
        let turn = from.map_or(0, |from| (to - from + 450) % 360 - 90);
        f64::from(to) - f64::from(turn) * (2.0 * lag - 1.0).max(0.0)
    }
}
