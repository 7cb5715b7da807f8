//! The ground, drawn in square chunks of cells. A chunk's props hold all that it draws, so only a
//! chunk that changed is redrawn.

use std::{fmt::Write, sync::Arc};

use yew::prelude::*;

use super::Look;
use crate::{
    app::viewport::{CHUNK, Window},
    grid::{Body, Cell, Grid, Position},
    web::widgets::sprite_of,
};

/// A chunk reads one extra row and column, because a wall joins the walls to its right and below.
const SPAN: usize = CHUNK as usize + 1;

#[derive(PartialEq, Properties)]
pub struct GroundProps {
    pub grid: Arc<Grid>,
    /// This snake's trail is shown.
    pub walker: Option<Arc<Body>>,
    pub window: Window,
}

/// Draws the chunks that are in view.
#[component]
pub fn Ground(ground @ GroundProps { window, .. }: &GroundProps) -> Html {
    let row = |row| window.columns.clone().map(move |column| chunk(ground, column, row));
    html! { <>{for window.rows.clone().flat_map(row)}</> }
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    corner: Position,
    cells: [[Cell; SPAN]; SPAN],
    trail: [[bool; SPAN]; SPAN],
}

fn chunk(GroundProps { grid, walker, .. }: &GroundProps, column: u16, row: u16) -> Html {
    let corner = Position::new(column * CHUNK, row * CHUNK);
    let mut props = Props { corner, cells: Default::default(), trail: Default::default() };
    for y in 0..SPAN {
        for x in 0..SPAN {
            let at = Position::new(corner.x + x as u16, corner.y + y as u16);
            if let Some(cell) = grid.get(at) {
                props.cells[y][x] = cell;
                props.trail[y][x] =
                    cell == Cell::Floor && walker.as_ref().is_some_and(|body| body.has_visited(at));
            }
        }
    }
    html! { <Chunk key={format!("{column},{row}")} ..props /> }
}

#[component]
fn Chunk(Props { corner, cells, trail }: &Props) -> Html {
    let mut walls = String::new();
    let look = use_context::<Look>().unwrap_or_default();
    let mut texture = String::new();
    let mut dots = String::new();
    let mut tiles = Vec::new();
    let is_wall = |x: usize, y: usize| cells[y][x] == Cell::Wall;
    for (x, y) in (0..SPAN - 1).flat_map(|y| (0..SPAN - 1).map(move |x| (x, y))) {
        let (left, top) = (x * 100, y * 100);
        match cells[y][x] {
            Cell::Wall => {
                walls += &wall_outline(left, top, [is_wall(x + 1, y), is_wall(x, y + 1), is_wall(x + 1, y + 1)]);
                write!(texture, "M{left} {top}{}", look.texture).ok();
            }
            Cell::Floor if trail[y][x] => {
                write!(dots, "M{} {}h0", left + 50, top + 50).ok();
            }
            Cell::Floor => {}
            cell => tiles.push(html! {
                <svg key={y * SPAN + x} class="tile" style={format!("grid-area:{}/{}", y + 1, x + 1)}>
                    <use href={format!("#{}", sprite_of(cell))} />
                </svg>
            }),
        }
    }
    let walls = AttrValue::from(walls);
    html! {
        <div class="chunk" style={format!("grid-area:{}/{}", corner.y / CHUNK + 1, corner.x / CHUNK + 1)}>
            <svg class="terrain" viewBox="0 0 800 800">
                <path class="wall-side" transform="translate(0 17)" d={&walls} />
                <path class="wall-top" d={&walls} />
                <path class="wall-texture" d={texture} />
                <path class="trail" d={dots} />
            </svg>
            <>{tiles}</>
        </div>
    }
}

/// Returns the path of a wall's block in a cell 100 wide, stretched into the walls beside it. The
/// stroke rounds the block off.
pub fn wall_outline(left: usize, top: usize, [east, south, south_east]: [bool; 3]) -> String {
    let outline = match (east, south) {
        (true, true) if south_east => "h172v162h-172z",
        (true, true) => "h172v62h-100v100h-72z",
        (true, false) => "h172v62h-172z",
        (false, true) => "h72v162h-72z",
        (false, false) => "h72v62h-72z",
    };
    format!("M{} {}{outline}", left + 14, top + 13)
}
