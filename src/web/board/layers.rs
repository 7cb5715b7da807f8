//! Stacks all that is drawn on the board, from the floor up.

use yew::prelude::*;

use super::{
    Line, Mark, Scene, chunk::Ground, overlay::overlay_style, overview::Overview, snake::Snake,
};
use crate::{
    app::viewport::Camera,
    grid::{Cell, Position},
};

pub struct Layers<'a> {
    pub scene: &'a Scene,
    pub marks: &'a [Mark],
    pub lines: &'a [Line],
    pub glide_ms: u32,
    pub is_hurt: bool,
}

impl Layers<'_> {
    pub fn html(&self, camera: Camera, cursor: Option<Position>) -> Html {
        let &Self { scene, glide_ms, is_hurt, .. } = self;
        let mut marks = Vec::from_iter(cursor.map(|at| Mark::new(at, "cursor", Some("cursor"))));
        let window = camera.window();
        let [x, y, width, height] = window.cells();
        let lines = |is_on_floor: bool| {
            let mut lines =
                self.lines.iter().filter(|line| line.is_on_floor == is_on_floor).peekable();
            html! {
                if lines.peek().is_some() {
                    <svg class="overlay lines" style={overlay_style(&window)} viewBox={format!("{x}00 {y}00 {width}00 {height}00")}>
                        {for lines.map(Line::html)}
                    </svg>
                }
            }
        };
        let ground = if camera.is_detailed() {
            marks.extend(self.marks.iter().filter(|mark| window.contains(mark.at)).cloned());
            let walker = scene.trail.clone();
            html! {
                <>
                    <Ground grid={scene.grid.clone()} {walker} window={window.clone()} />
                    {lines(true)}
                    if let Some(body) = &scene.body {
                        <Snake body={body.clone()} window={window.clone()} cell={camera.cell} {glide_ms} {is_hurt} />
                    }
                </>
            }
        } else {
            let first = |door| scene.grid.find(door).next();
            let head = scene.head().or_else(|| first(Cell::Start));
            marks.extend(head.map(|at| Mark::new(at, "beacon", Some("snake"))));
            marks.extend(first(Cell::Exit).map(|at| Mark::new(at, "beacon exit", Some("exit"))));
            marks.extend(self.marks.iter().filter(|mark| mark.class == "flaw").cloned());
            html! { <><Overview scene={scene.clone()} />{lines(true)}</> }
        };
        html! {
            <>
                {ground}
                {lines(false)}
                <>{for marks.iter().map(Mark::html)}</>
            </>
        }
    }
}
