//! Animation, driven by the browser's frames.

use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type CssAnimation;
    #[wasm_bindgen(js_namespace = document, js_name = getAnimations)]
    fn css_animations() -> Vec<CssAnimation>;
    // It throws for an animation that never ends.
    #[wasm_bindgen(catch, method)]
    fn finish(this: &CssAnimation) -> Result<(), JsValue>;
}

/// Skips to the end of all that the styles are animating. Returns whether there was anything.
pub fn finish_animations() -> bool {
    let animations = css_animations();
    for animation in &animations {
        animation.finish().ok();
    }
    !animations.is_empty()
}

/// An animation draws frame after frame, and stops when it is dropped.
///
/// `gloo-render` is not used because it cancels a frame by a 32-bit id, and so throws under
/// Playwright's clock, whose ids are larger.
pub struct Animation {
    _draw: Rc<dyn Fn() -> bool>,
}

impl Animation {
    /// `draw` is called before each frame, until it returns false.
    pub fn start(draw: impl Fn() -> bool + 'static) -> Self {
        let draw: Rc<dyn Fn() -> bool> = Rc::new(draw);
        schedule(Rc::downgrade(&draw));
        Self { _draw: draw }
    }
}

fn schedule(draw: Weak<dyn Fn() -> bool>) {
    let on_frame = Closure::once_into_js(move || {
        if draw.upgrade().is_some_and(|draw| draw()) {
            schedule(draw);
        }
    });
    super::window().request_animation_frame(on_frame.unchecked_ref()).ok();
}
