//! All that is drawn on the board, from the floor up.

use yew::prelude::*;

use super::{Line, Mark, Props, chunk::chunk, overview::Overview, snake::Snake};
use crate::{
    app::viewport::{Camera, Window},
    grid::{Cell, Position},
};

pub fn layers(props: &Props, camera: Camera, cursor: Option<Position>) -> Html {
    let Props { scene, glide_ms, is_hurt, .. } = props;
    let mut marks = Vec::from_iter(cursor.map(|at| Mark::new(at, "cursor", Some("cursor"))));
    let window = camera.window();
    let lines = |is_on_floor: bool| {
        let mut lines =
            props.lines.iter().filter(|line| line.is_on_floor == is_on_floor).peekable();
        html! {
            if lines.peek().is_some() {
                <Overlay class="lines" window={window.clone()}>{for lines.map(Line::html)}</Overlay>
            }
        }
    };
    let ground = if camera.is_detailed() {
        marks.extend(props.marks.iter().filter(|mark| window.contains(mark.at)).cloned());
        let row = |row| window.columns.clone().map(move |column| chunk(scene, column, row));
        html! {
            <>
                <>{for window.rows.clone().flat_map(row)}</>
                {lines(true)}
                if let Some(body) = &scene.body {
                    <Snake body={body.clone()} window={window.clone()} glide_ms={*glide_ms} is_hurt={*is_hurt} />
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

#[derive(PartialEq, Properties)]
pub struct OverlayProps {
    pub class: &'static str,
    pub window: Window,
    pub children: Html,
}

/// A drawing over the chunks in view, in hundredths of a cell from the map's corner.
#[component]
pub fn Overlay(OverlayProps { class, window, children }: &OverlayProps) -> Html {
    let [x, y, width, height] = window.cells();
    html! {
        <svg
            class={classes!("overlay", *class)}
            style={format!("--x:{x};--y:{y};--width:{width};--height:{height}")}
            viewBox={format!("{x}00 {y}00 {width}00 {height}00")}
        >{children.clone()}</svg>
    }
}
