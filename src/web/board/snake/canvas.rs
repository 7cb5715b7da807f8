//! Paints a snake on a canvas. Of a long snake, only the ends that have moved are painted again.

use std::{f64::consts::TAU, rc::Rc};

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{
    head::{EDGE, Head},
    shape::{Area, BODY_RADIUS, Outline, Point, Shape},
};
use crate::{app::viewport::Window, web::platform};

const SKIN: &str = "#4fbd4c";
const SPOT: &str = "#ffe27a";
const EDGE_WIDTH: f64 = 7.0;
const SPOT_RADIUS: f64 = 13.0;
/// This is half of what iOS allows a canvas. Past it, the snake is drawn coarser than the screen.
const MOST_PIXELS: f64 = 8e6;

/// A frame is a snake at one moment of its glide.
pub struct Frame<'a> {
    pub outline: &'a Rc<Outline>,
    pub head: &'a Head,
    /// This much of the move is still to be shown, from 1 down to 0.
    pub lag: f64,
    /// The head points this way, in degrees from east.
    pub angle: f64,
}

pub struct Canvas {
    context: CanvasRenderingContext2d,
    /// The canvas covers this part of the map.
    area: Area,
    painted: Option<Rc<Outline>>,
}

impl Canvas {
    /// Sizes `element` for `window`, at `cell` of the screen's pixels a cell.
    pub fn new(element: &HtmlCanvasElement, window: &Window, cell: f64) -> Option<Self> {
        let [x, y, width, height] = window.cells();
        let cell = cell.min((MOST_PIXELS / f64::from(width * height)).sqrt()).ceil();
        element.set_width(width as u32 * cell as u32);
        element.set_height(height as u32 * cell as u32);

        let context = platform::context_2d(element)?;
        let scale = cell / 100.0;
        context
            .set_transform(scale, 0.0, 0.0, scale, -f64::from(x) * cell, -f64::from(y) * cell)
            .ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        let area = Area {
            top_left: (x * 100, y * 100),
            bottom_right: ((x + width) * 100, (y + height) * 100),
        };
        Some(Self { context, area, painted: None })
    }

    pub fn is_blank(&self) -> bool {
        self.painted.is_none()
    }

    pub fn paint(&mut self, frame @ Frame { outline, .. }: &Frame) {
        let before = self.painted.replace(Rc::clone(outline));
        let before = before.filter(|before| Rc::ptr_eq(before, outline) || outline.follows(before));
        match before.and_then(|before| before.moving_ends().zip(outline.moving_ends())) {
            Some((old, new)) => {
                for (old, new) in old.into_iter().zip(new) {
                    self.repaint(frame, old.union(new));
                }
            }
            None => self.repaint(frame, self.area),
        }
    }

    /// Paints `area` again. An area is whole cells and a cell is whole pixels, so no seam shows.
    fn repaint(&self, &Frame { outline, head, lag, angle }: &Frame, area: Area) {
        let context = &self.context;
        let Area { top_left: (left, top), bottom_right: (right, bottom) } = area;
        let [x, y, width, height] = [left, top, right - left, bottom - top].map(f64::from);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.clear_rect(x, y, width, height);

        let shape = outline.shape(lag, area);
        self.body(&shape, EDGE, EDGE_WIDTH);
        self.body(&shape, SKIN, 0.0);
        self.discs(&mut shape.spots.iter().map(|&spot| (spot, SPOT_RADIUS)), SPOT);
        if let Some((x, y)) = shape.head {
            context
                .translate(x.into(), y.into())
                .and_then(|()| context.rotate(angle.to_radians()))
                .ok();
            head.paint(context);
        }
        context.restore();
    }

    fn body(&self, shape: &Shape, colour: &str, swelling: f64) {
        let context = &self.context;
        context.begin_path();
        for line in &shape.trunk {
            context.move_to(line[0].0.into(), line[0].1.into());
            for &(x, y) in &line[1..] {
                context.line_to(x.into(), y.into());
            }
        }
        context.set_stroke_style_str(colour);
        context.set_line_width(2.0 * (BODY_RADIUS + swelling));
        context.stroke();
        self.discs(
            &mut shape.tail.iter().map(|&(centre, radius)| (centre, radius + swelling)),
            colour,
        );
    }

    fn discs(&self, discs: &mut dyn Iterator<Item = (Point, f64)>, colour: &str) {
        let context = &self.context;
        context.begin_path();
        for ((x, y), radius) in discs {
            context.move_to(f64::from(x) + radius, y.into());
            context.arc(x.into(), y.into(), radius, 0.0, TAU).ok();
        }
        context.set_fill_style_str(colour);
        context.fill();
    }
}
