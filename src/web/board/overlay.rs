//! Places drawings that span many cells, such as the snake and the lines.

use crate::app::viewport::Window;

/// Returns the style that lays a drawing over the chunks in view.
pub fn overlay_style(window: &Window) -> String {
    let [x, y, width, height] = window.cells();
    format!("--x:{x};--y:{y};--width:{width};--height:{height}")
}
