use std::{cell::Cell, rc::Rc};

use gloo_render::{AnimationFrame, request_animation_frame};

/// Draws frame after frame. Dropping this stops it.
#[derive(Default)]
pub struct Animation(Rc<Cell<Option<AnimationFrame>>>);

impl Animation {
    /// `draw` is called before each frame, until it returns false.
    pub fn start(draw: impl Fn() -> bool + 'static) -> Self {
        let animation = Self::default();
        animation.schedule(draw);
        animation
    }

    fn schedule(&self, draw: impl Fn() -> bool + 'static) {
        let next = Rc::downgrade(&self.0);
        self.0.set(Some(request_animation_frame(move |_| {
            if let Some(next) = next.upgrade().filter(|_| draw()) {
                Self(next).schedule(draw);
            }
        })));
    }
}
