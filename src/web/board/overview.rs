//! Draws a map that is too large to show in detail, at one canvas pixel a cell.

use wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::Scene;
use crate::{grid::Cell, web::platform};

type Colour = [u8; 4];

/// These colours show on the floor of either theme. The floor itself is left transparent.
const WALL: Colour = [66, 118, 122, 255];
const TRAIL: Colour = [240, 120, 30, 255];
const SNAKE: Colour = [60, 200, 60, 255];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
}

#[component]
pub fn Overview(Props { scene }: &Props) -> Html {
    let node = use_node_ref();
    let canvas = node.clone();
    use_effect_with(scene.clone(), move |scene| {
        if let Some(canvas) = canvas.cast::<HtmlCanvasElement>() {
            paint(scene, &canvas);
        }
    });
    let size = scene.grid.size();
    html! { <canvas ref={node} class="overview" width={size.width.to_string()} height={size.height.to_string()} /> }
}

fn paint(scene: &Scene, canvas: &HtmlCanvasElement) -> Option<()> {
    let size = scene.grid.size();
    let mut pixels: Vec<Colour> = scene.grid.cells().iter().map(|&cell| colour(cell)).collect();
    if let Some(trail) = &scene.trail {
        for at in size.positions().filter(|&at| trail.has_visited(at)) {
            pixels[size.index(at)] = TRAIL;
        }
    }
    for at in scene.body.iter().flat_map(|body| body.segments()) {
        pixels[size.index(at)] = SNAKE;
    }
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.width.into())
            .ok()?;
    platform::context_2d(canvas)?.put_image_data(&image, 0.0, 0.0).ok()
}

fn colour(cell: Cell) -> Colour {
    match cell {
        Cell::Floor => [0; 4],
        Cell::Wall => WALL,
        Cell::Coin => [240, 180, 20, 255],
        Cell::Trap => [229, 68, 59, 255],
        Cell::Drill => [79, 140, 255, 255],
        Cell::Start => SNAKE,
        Cell::Exit => [157, 92, 240, 255],
    }
}
