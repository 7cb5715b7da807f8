//! All that is drawn on the board, from the floor up.

use yew::prelude::*;

use super::{Line, Mark, Props, chunk::Ground, overview::Overview, snake::Snake};
use crate::{
    app::viewport::{Camera, Window},
    grid::{Cell, Position},
};

pub fn layers(props: &Props, camera: Camera, cursor: Option<Position>) -> Html {
    let Props { scene, glide_ms, is_hurt, .. } = props;
    let mut marks = Vec::from_iter(cursor.map(|at| Mark::new(at, "cursor", Some("cursor"))));
    let window = camera.window();
    let [x, y, width, height] = window.cells();
    let lines = |is_on_floor: bool| {
        let mut lines =
            props.lines.iter().filter(|line| line.is_on_floor == is_on_floor).peekable();
        html! {
            if lines.peek().is_some() {
                <svg class="overlay lines" style={overlay_style(&window)} viewBox={format!("{x}00 {y}00 {width}00 {height}00")}>
                    {for lines.map(Line::html)}
                </svg>
            }
        }
    };
    let ground = if camera.is_detailed() {
        marks.extend(props.marks.iter().filter(|mark| window.contains(mark.at)).cloned());
        let walker = scene.body.clone().filter(|_| scene.shows_trail);
        html! {
            <>
                <Ground grid={scene.grid.clone()} {walker} window={window.clone()} />
                {lines(true)}
                if let Some(body) = &scene.body {
                    <Snake body={body.clone()} window={window.clone()} cell={camera.cell} glide_ms={*glide_ms} is_hurt={*is_hurt} />
                }
            </>
        }
    } else {
        let first = |door| scene.grid.find(door).next();
        let head = scene.head().or_else(|| first(Cell::Start));
        marks.extend(head.map(|at| Mark::new(at, "beacon", Some("snake"))));
        marks.extend(first(Cell::Exit).map(|at| Mark::new(at, "beacon exit", Some("exit"))));
        html! { <Overview scene={scene.clone()} /> }
    };
    html! {
        <>
            {ground}
            {lines(false)}
            <>{for marks.iter().map(Mark::html)}</>
        </>
    }
}

/// Lays a drawing over the chunks in view.
pub fn overlay_style(window: &Window) -> String {
    let [x, y, width, height] = window.cells();
    format!("--x:{x};--y:{y};--width:{width};--height:{height}")
}
