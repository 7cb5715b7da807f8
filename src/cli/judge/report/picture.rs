//! Pictures of a map with a route on it. A cell's side is 1.

use maud::{Markup, html};

use crate::{
    grid::{Cell, Direction, Position},
    labyrinth::Map,
};

const SPRITES: [(Cell, &str); 5] = [
    (Cell::Coin, "#coin"),
    (Cell::Trap, "#trap"),
    (Cell::Drill, "#drill"),
    (Cell::Start, "#start"),
    (Cell::Exit, "#exit"),
];

/// Draws the map once and out of sight, for each of its pictures to refer to by `id`.
pub fn definition(id: &str, map: &Map) -> Markup {
    let walls = map.grid().find(Cell::Wall).map(|at| format!("M{} {}h1v1h-1z", at.x, at.y));
    html! {
        svg.sprite-sheet aria-hidden="true" {
            g id=(id) {
                path fill="#5b9294" d=(String::from_iter(walls)) {}
                @for (cell, sprite) in SPRITES {
                    @for at in map.grid().find(cell) { use href=(sprite) x=(at.x) y=(at.y) width="1" height="1" {} }
                }
            }
        }
    }
}

/// Each direction keeps to its own side of a corridor, so that a way there and back shows twice.
pub fn route(id: &str, map: &Map, moves: &[Direction], ring: Option<Position>) -> Markup {
    let size = map.grid().size();
    let mut points = String::new();
    let mut at = map.start();
    for run in moves.chunk_by(PartialEq::eq) {
        let (dx, dy) = run[0].offset();
        let lane = |at: Position| {
            let x = f64::from(at.x) + 0.5 - 0.13 * f64::from(dy);
            let y = f64::from(at.y) + 0.5 + 0.13 * f64::from(dx);
            format!("{x:.2},{y:.2} ")
        };
        points += &lane(at);
        at = run.iter().fold(at, |at, &way| size.step(at, way).unwrap_or(at));
        points += &lane(at);
    }
    html! {
        svg viewBox={ "0 0 " (size.width) " " (size.height) } role="img" aria-label="The route on the map" {
            use href={ "#" (id) } {}
            polyline points=(points) {}
            @if let Some(at) = ring { circle.ring cx={ (at.x) ".5" } cy={ (at.y) ".5" } r="0.65" {} }
        }
    }
}
