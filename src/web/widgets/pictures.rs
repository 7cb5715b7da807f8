//! Small pictures: sprites, icons, stars and the crown.

use yew::prelude::*;

use crate::{
    grid::{Cell, Direction},
    labyrinth::MOST_STARS,
};

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub name: &'static str,
}

/// Draws a picture from `static/sprites.svg`.
#[component]
pub fn Sprite(PictureProps { name }: &PictureProps) -> Html {
    html! { <svg class="sprite" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

/// Draws a line icon from `static/icons.svg`.
#[component]
pub fn Icon(PictureProps { name }: &PictureProps) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct StarsProps {
    pub earned: u8,
}

#[component]
pub fn Stars(&StarsProps { earned }: &StarsProps) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!("stars-of", earned = earned, all = MOST_STARS)}>
            for nth in 0..MOST_STARS {
                <Sprite name={if nth < earned { "star" } else { "no-star" }} />
            }
        </span>
    }
}

/// Draws the crown, which marks reaching par on a daily maze without help.
#[component]
pub fn Crown() -> Html {
    html! { <span class="crown" role="img" aria-label={t!("crown")}><Sprite name="crown" /></span> }
}

pub fn sprite_of(cell: Cell) -> &'static str {
    match cell {
        Cell::Floor => "floor",
        Cell::Wall => "wall",
        Cell::Coin => "coin",
        Cell::Trap => "trap",
        Cell::Drill => "drill",
        Cell::Start => "start",
        Cell::Exit => "exit",
    }
}

/// Returns the CSS class that turns an arrow towards `direction`.
pub fn direction_class(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "north",
        Direction::East => "east",
        Direction::South => "south",
        Direction::West => "west",
    }
}
