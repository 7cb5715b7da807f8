//! The whole map as it goes on paper, whatever part of it the board shows.

use std::{fmt::Write, sync::Arc};

use yew::prelude::*;

use crate::{
    grid::{Cell, Grid, Position},
    web::widgets::sprite_of,
};

const WITH_SPRITES: [Cell; 5] = [Cell::Coin, Cell::Trap, Cell::Drill, Cell::Start, Cell::Exit];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub grid: Arc<Grid>,
}

/// Draws the map with one shape for each kind of cell, so that even the largest map is a handful of
/// elements.
#[component]
pub fn Printout(Props { grid }: &Props) -> Html {
    let squares = |cell| {
        let mut path = String::new();
        for Position { x, y } in grid.find(cell) {
            write!(path, "M{x} {y}h1v1h-1z").ok();
        }
        path
    };
    let items = |cell| {
        let sprite = sprite_of(cell);
        html! {
            <>
                <pattern id={format!("printed-{sprite}")} width="1" height="1" patternUnits="userSpaceOnUse">
                    <use href={format!("#{sprite}")} width="1" height="1" />
                </pattern>
                <path d={squares(cell)} fill={format!("url(#printed-{sprite})")} />
            </>
        }
    };
    let (columns, rows) = (grid.size().width, grid.size().height);
    let rules = (0..=columns).map(|x| format!("M{x} 0V{rows}"));
    let rules = String::from_iter(rules.chain((0..=rows).map(|y| format!("M0 {y}H{columns}"))));
    html! {
        <svg class="printout" style={format!("--columns:{columns}")} viewBox={format!("0 0 {columns} {rows}")} aria-hidden="true">
            <path class="walls" d={squares(Cell::Wall)} />
            {for WITH_SPRITES.map(items)}
            <path class="rules-between" d={rules} />
        </svg>
    }
}
