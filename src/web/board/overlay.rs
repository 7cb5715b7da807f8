use crate::app::viewport::Window;

/// Lays a drawing over the chunks in view.
pub fn overlay_style(window: &Window) -> String {
    let [x, y, width, height] = window.cells();
    format!("--x:{x};--y:{y};--width:{width};--height:{height}")
}
