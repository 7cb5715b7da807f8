//! Small pictures of maps, for cards and lists.

use std::sync::Arc;

use yew::prelude::*;

use super::{Scene, chunk::wall_outline, overview::Overview};
use crate::{
    grid::{Cell, Grid, Position},
    web::widgets::sprite_of,
};

/// A larger map is drawn as pixels, since it would take tens of thousands of shapes.
const MOST_CELLS: usize = 2_500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: Arc<Grid>,
}

/// Draws a map as one still picture.
#[component]
pub fn Thumbnail(Props { grid }: &Props) -> Html {
    let size = grid.size();
    if size.area() > MOST_CELLS {
        return html! { <span class="thumbnail" aria-hidden="true"><Overview scene={Scene::of_grid(grid)} /></span> };
    }
    let mut walls = String::new();
    let mut sprites = Vec::new();
    for at @ Position { x, y } in size.positions() {
        let (left, top) = (usize::from(x) * 100, usize::from(y) * 100);
        let is_wall = |(dx, dy)| grid.get(Position::new(x + dx, y + dy)) == Some(Cell::Wall);
        match grid[at] {
            Cell::Floor => {}
            Cell::Wall => walls += &wall_outline(left, top + 6, [(1, 0), (0, 1), (1, 1)].map(is_wall)),
            cell => sprites.push(html! {
                <use href={format!("#{}", sprite_of(cell))} transform={format!("translate({left} {top})")} width="100" height="100" />
            }),
        }
    }
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {}00 {}00", size.width, size.height)} aria-hidden="true">
            <path class="wall-top" d={walls} />{sprites}
        </svg>
    }
}
