//! The snake's head, which looks east from the origin. `#snake` in `static/sprites.svg` has the
//! same head.

use web_sys::{CanvasRenderingContext2d, Path2d};

pub const EDGE: &str = "#17592b";
const TONGUE: &str = "M44 0h17l9-8m-9 8 9 8";
const SKULL: &str = "M-40 0c0-30 16-43 38-43C26-43 48-24 48 0S26 43-2 43c-22 0-38-13-38-43z";
const NOSTRILS: &str = "M35-8h1M35 8h1";
const EYES: &str = "M21-21a16 16 0 1 0 0 .1zM21 21a16 16 0 1 0 0 .1z";
const PUPILS: &str = "M10-20v.1M10 20v.1";
const CROSSES: &str = "m-2-28 14 14m0-14-14 14M-2 14l14 14m0-14L-2 28";
const INK: &str = "#12241a";

struct Part {
    path: Path2d,
    fill: Option<&'static str>,
    stroke: &'static str,
    stroke_width: f64,
}

pub struct Head(Vec<Part>);

impl Head {
    pub fn new(is_hurt: bool) -> Self {
        let part = |path, fill, stroke, stroke_width| {
            Some(Part {
                path: Path2d::new_with_path_string(path).ok()?,
                fill,
                stroke,
                stroke_width,
            })
        };
        let parts = [
            part(TONGUE, None, "#e5443b", 6.0).filter(|_| !is_hurt),
            part(SKULL, Some("#62cf5a"), EDGE, 7.0),
            part(NOSTRILS, None, EDGE, 5.0),
            part(EYES, Some("#fff"), EDGE, 4.0),
            if is_hurt { part(CROSSES, None, INK, 5.0) } else { part(PUPILS, None, INK, 16.0) },
        ];
        Self(parts.into_iter().flatten().collect())
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d) {
        for Part { path, fill, stroke, stroke_width } in &self.0 {
            if let Some(fill) = fill {
                context.set_fill_style_str(fill);
                context.fill_with_path_2d(path);
            }
            context.set_stroke_style_str(stroke);
            context.set_line_width(*stroke_width);
            context.stroke_with_path(path);
        }
    }
}
