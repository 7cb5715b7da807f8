//! The board: a CSS grid of the chunks in view, under the snake and any marks.

mod camera;
mod chunk;
mod marks;
mod overview;
mod snake;
mod snake_shape;
mod viewing;

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub use self::marks::Mark;
use self::{
    camera::{Camera, Window},
    overview::Overview,
    snake::Snake,
    viewing::{Change, TOOLS_HEIGHT, Viewing},
};
use super::platform::{Drag, Gesture, Target, keys, use_event, use_gestures, use_size};
use crate::{
    grid::{Body, Cell, Direction, Grid, Position},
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

/// What pointers do on the board.
#[derive(Clone, Default, PartialEq)]
pub enum Input {
    /// Nothing: the board is a picture, and always shows the whole map.
    None,
    #[default]
    Look,
    Steer {
        on_swipe: Callback<Direction>,
        on_tap: Callback<Position>,
    },
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    #[prop_or_default]
    pub marks: Vec<Mark>,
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
    let viewing = use_reducer(Viewing::default);
    let room = use_size(frame.clone());

    let size = scene.grid.size();
    let head = scene.body.as_ref().map(|body| body.head());
    let is_picture = *input == Input::None;
    let has_tools = !is_picture && room.0 > 0.0 && !Camera::whole(size, room).is_legible();
    let camera = if has_tools {
        let whole = Camera::whole(size, (room.0, room.1 - TOOLS_HEIGHT));
        viewing.camera(if head.is_some() { whole.legible() } else { whole }, head)
    } else {
        Camera::whole(size, room)
    };
    let cursor = viewing.cursor(head).filter(|&at| size.contains(at));

    let dispatcher = viewing.dispatcher();
    let pan = move |by, zoom| dispatcher.dispatch(Change::Pan { camera, head, by, zoom });
    let drag = match input {
        Input::Steer { .. } if !(has_tools && viewing.is_panning) => Drag::Swipe,
        _ => Drag::Pan,
    };
    let on_gesture = {
        let (input, view, pan) = (input.clone(), view.clone(), pan.clone());
        Callback::from(move |gesture| match (gesture, &input) {
            (Gesture::Pan { by, zoom }, _) if has_tools => pan(by, zoom),
            (Gesture::Swipe(direction), Input::Steer { on_swipe, .. }) => on_swipe.emit(direction),
            (Gesture::Tap(point), Input::Steer { on_tap, .. }) => {
                position_under(point, &view, camera).into_iter().for_each(|at| on_tap.emit(at));
            }
            _ => {}
        })
    };
    use_gestures(frame.clone(), drag, on_gesture);
    use_event(Target::Node(view.clone()), "wheel", move |event| {
        let wheel: &WheelEvent = event.unchecked_ref();
        if !camera.shows_all() && !wheel.ctrl_key() {
            event.prevent_default();
            pan((-wheel.delta_x(), -wheel.delta_y()), 1.0);
        }
    });
    let dispatcher = viewing.dispatcher();
    use_event(Target::Window, "keydown", move |event| {
        let key = keys::for_game(event).filter(|key| key.shift_key() && !is_picture);
        if let Some(direction) = key.and_then(keys::arrow) {
            event.prevent_default();
            let from = cursor.or(head).unwrap_or_default();
            dispatcher
                .dispatch(Change::Explore { head, to: size.step(from, direction).unwrap_or(from) });
        }
    });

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
    let label = format!(
        "Board of {} columns and {} rows.{}",
        size.width,
        size.height,
        if is_picture { "" } else { " Shift and the arrow keys explore it." }
    );
    let holds_touch = !matches!(input, Input::Look | Input::None) || !camera.shows_all();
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
            if has_tools { {viewing::tools(&viewing, camera, *input != Input::Look)} }
            <p class="unseen" aria-live="polite">{explored}</p>
        </div>
    }
}

fn layers(props: &Props, camera: Camera, cursor: Option<Position>) -> Html {
    let Props { scene, glide_ms, is_hurt, .. } = props;
    let mut marks: Vec<Html> =
        cursor.iter().map(|&at| Mark::new(at, "cursor", Some("cursor")).html()).collect();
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
        return html! { <><Overview scene={scene.clone()} /><>{marks}</></> };
    }
    marks.extend(props.marks.iter().map(Mark::html));
    let window = camera.window();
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

fn position_under(point: (f64, f64), view: &NodeRef, camera: Camera) -> Option<Position> {
    let bounds = view.cast::<Element>()?.get_bounding_client_rect();
    let (x, y) = (point.0 - bounds.left(), point.1 - bounds.top());
    let is_inside = (0.0..bounds.width()).contains(&x) && (0.0..bounds.height()).contains(&y);
    camera.position_at((x, y)).filter(|_| is_inside)
}
