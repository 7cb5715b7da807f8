//! The board: a CSS grid of the chunks in view, under the snake and any marks.

mod camera;
mod chunk;
mod input;
mod lines;
mod marks;
mod overview;
mod snake;
mod snake_shape;
mod thumbnail;
mod viewing;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    camera::{Camera, Window},
    input::Controls,
    overview::Overview,
    snake::Snake,
    viewing::{TOOLS_HEIGHT, Viewing},
};
pub use self::{
    input::{Input, Stroke},
    lines::Line,
    marks::Mark,
    thumbnail::thumbnail,
};
use super::platform::{Drag, Target, use_event, use_gestures, use_model, use_size};
use crate::{
    grid::{Body, Cell, Grid, Position},
    labyrinth::Game,
};

pub const GLIDE_MS: u32 = 110;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub grid: Rc<Grid>,
    pub body: Option<Rc<Body>>,
    /// Draws a dot wherever the snake has been.
    pub shows_trail: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    #[prop_or_default]
    pub marks: Vec<Mark>,
    #[prop_or_default]
    pub lines: Vec<Line>,
    #[prop_or_default]
    pub input: Input,
    #[prop_or(GLIDE_MS)]
    pub glide_ms: u32,
    #[prop_or_default]
    pub is_hurt: bool,
}

impl Scene {
    pub fn of_grid(grid: &Rc<Grid>) -> Self {
        Self { grid: grid.clone(), body: None, shows_trail: false }
    }

    pub fn of_game(game: &Game) -> Self {
        Self { body: Some(game.body().clone()), ..Self::of_grid(game.grid()) }
    }

    /// What is at a place, for a screen reader.
    pub fn describe(&self, at: Position) -> &'static str {
        match self.body.as_ref().and_then(|body| body.segment_at(at)) {
            Some(0) => "head",
            Some(_) => "tail",
            None => self.grid[at].name(),
        }
    }
}

#[component]
pub fn Board(props: &Props) -> Html {
    let Props { scene, input, .. } = props;
    let (frame, view) = (use_node_ref(), use_node_ref());
    let (viewing, on_change) = use_model(Viewing::default, Viewing::apply);
    let viewing = viewing.borrow();
    let room = use_size(frame.clone());

    let size = scene.grid.size();
    let head = scene.body.as_ref().map(|body| body.head());
    let is_picture = *input == Input::None;
    let fitted = Camera::whole(size, room);
    let is_large_enough =
        if input.drag() == Some(Drag::Draw) { fitted.is_paintable() } else { fitted.is_legible() };
    let has_tools = !is_picture && room.0 > 0.0 && !is_large_enough;
    let camera = if has_tools {
        let whole = Camera::whole(size, (room.0, room.1 - TOOLS_HEIGHT));
        viewing.camera(if head.is_some() { whole.close_up() } else { whole }, head)
    } else {
        fitted
    };
    let cursor = viewing.cursor(head).filter(|&at| size.contains(at));

    let controls = Controls {
        input: input.clone(),
        view: view.clone(),
        size,
        camera,
        head,
        cursor,
        can_pan: has_tools,
        on_change: on_change.clone(),
    };
    let for_keys = Rc::new(controls);
    let (for_gestures, for_wheel) = (for_keys.clone(), for_keys.clone());
    let drag = input.drag().filter(|_| !(has_tools && viewing.is_panning)).unwrap_or(Drag::Pan);
    use_gestures(
        frame.clone(),
        drag,
        Callback::from(move |gesture| for_gestures.on_gesture(gesture)),
    );
    use_event(Target::Node(view.clone()), "wheel", move |event| for_wheel.on_wheel(event));
    use_event(Target::Window, "keydown", move |event| for_keys.on_key(event));

    let (view_size, world, scroll) = (camera.view(), camera.world(), camera.scroll());
    let px = |length: f64| length.round() as i32;
    let glide_ms = if viewing.is_panned(head) { 0 } else { props.glide_ms };
    let world_style = format!(
        "width:{}px;height:{}px;translate:{}px {}px;transition-duration:{glide_ms}ms",
        px(world.0),
        px(world.1),
        -px(scroll.0),
        -px(scroll.1),
    );
    let view_style = format!(
        "width:{}px;height:{}px;--cell:calc({}px/64)",
        px(view_size.0),
        px(view_size.1),
        px(camera.cell * 64.0),
    );
    let advice = match input {
        Input::None => "",
        Input::Paint { .. } => " Arrow keys move the cursor. Space, or a map symbol, draws.",
        _ => " Shift and the arrow keys explore it.",
    };
    let label = format!("Board of {} columns and {} rows.{advice}", size.width, size.height);
    let holds_touch = input.drag().is_some() || !camera.shows_all();
    let explored =
        cursor.map(|at| format!("Column {}, row {}: {}", at.x + 1, at.y + 1, scene.describe(at)));
    html! {
        <div ref={frame} class={classes!("board-frame", holds_touch.then_some("holds-touch"))}>
            <div ref={view} class="board" data-testid="board" role={if is_picture { "img" } else { "application" }}
                aria-label={label} tabindex={(!is_picture).then_some("0")} style={view_style}>
                if room.0 > 0.0 {
                    // A new cell size makes a new world, which then does not glide into place.
                    <div key={px(camera.cell * 64.0)} class={classes!("world", camera.is_detailed().then_some("detailed"))} style={world_style} aria-hidden="true">
                        {layers(props, camera, cursor)}
                    </div>
                }
            </div>
            if has_tools { {viewing::tools(&viewing, &on_change, camera, input.drag().is_some())} }
            <p class="unseen" aria-live="polite">{explored}</p>
        </div>
    }
}

fn layers(props: &Props, camera: Camera, cursor: Option<Position>) -> Html {
    let Props { scene, glide_ms, is_hurt, .. } = props;
    let mut marks: Vec<Html> =
        cursor.iter().map(|&at| Mark::new(at, "cursor", Some("cursor")).html()).collect();
    let window = camera.window();
    let lines = (!props.lines.is_empty())
        .then(|| overlay("lines", &window, props.lines.iter().map(Line::html).collect()));
    if !camera.is_detailed() {
        let head = scene
            .body
            .as_ref()
            .map(|body| body.head())
            .or_else(|| scene.grid.find(Cell::Start).next());
        marks.extend(head.map(|at| Mark::new(at, "beacon", Some("snake")).html()));
        marks.extend(
            scene
                .grid
                .find(Cell::Exit)
                .next()
                .map(|at| Mark::new(at, "beacon exit", Some("exit")).html()),
        );
        return html! { <><Overview scene={scene.clone()} />{lines}<>{marks}</></> };
    }
    marks.extend(props.marks.iter().map(Mark::html));
    let chunks = window
        .rows
        .clone()
        .flat_map(|row| window.columns.clone().map(move |column| chunk::chunk(scene, column, row)));
    html! {
        <>
            <>{for chunks}</>
            if let Some(body) = &scene.body {
                <Snake body={body.clone()} window={window.clone()} glide_ms={*glide_ms} is_hurt={*is_hurt} />
            }
            {lines}
            <>{marks}</>
        </>
    }
}

/// A drawing over the chunks in view, in hundredths of a cell from the map's corner.
fn overlay(class: &'static str, window: &Window, parts: Vec<Html>) -> Html {
    let [x, y, width, height] = window.cells();
    html! {
        <svg
            class={classes!("overlay", class)}
            style={format!("--x:{x};--y:{y};--width:{width};--height:{height}")}
            viewBox={format!("{x}00 {y}00 {width}00 {height}00")}
        >{parts}</svg>
    }
}
