//! The board: a CSS grid of the chunks in view, under the snake and any marks.

mod chunk;
mod input;
mod layers;
mod lines;
mod marks;
mod overview;
mod snake;
mod thumbnail;
mod tools;

use std::rc::Rc;

use yew::prelude::*;

use self::{input::Controls, layers::layers, tools::Tools};
pub use self::{input::Input, lines::Line, marks::Mark, thumbnail::Thumbnail};
use super::{
    i18n::Text,
    platform::{Target, use_event, use_gestures, use_size},
    words,
};
use crate::{
    app::viewport::{Camera, Change, Framing, Viewport},
    grid::{Body, Grid, Position},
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

    pub fn head(&self) -> Option<Position> {
        self.body.as_ref().map(|body| body.head())
    }

    /// What is at a place, for a screen reader.
    pub fn describe(&self, at: Position) -> Text {
        match self.body.as_ref().and_then(|body| body.segment_at(at)) {
            Some(0) => t!("cell-head"),
            Some(_) => t!("cell-tail"),
            None => words::cell(self.grid[at]),
        }
    }
}

impl Reducible for Viewport {
    type Action = (Change, Framing);

    fn reduce(self: Rc<Self>, (change, framing): Self::Action) -> Rc<Self> {
        let mut viewport = Self::clone(&self);
        viewport.apply(change, framing);
        Rc::new(viewport)
    }
}

#[component]
pub fn Board(props: &Props) -> Html {
    let Props { scene, input, .. } = props;
    let (frame, view) = (use_node_ref(), use_node_ref());
    let viewport = use_reducer_eq(Viewport::default);
    let (size, room) = (scene.grid.size(), use_size(frame.clone()));
    let framing = Framing { map: size, room, head: scene.head(), usage: input.usage() };
    let (camera, cursor) = (viewport.camera(framing), viewport.cursor(framing));
    let drags_to_look = viewport.drags_to_look(framing);

    let dispatcher = viewport.dispatcher();
    let on_change = Callback::from(move |change| dispatcher.dispatch((change, framing)));
    let controls = Rc::new(Controls {
        input: input.clone(),
        view: view.clone(),
        framing,
        camera,
        viewport: viewport.clone(),
        drags_to_look,
        on_change: on_change.clone(),
    });
    let (for_drags, for_gestures, for_wheel) =
        (controls.clone(), controls.clone(), controls.clone());
    let on_gesture = Callback::from(move |gesture| for_gestures.on_gesture(gesture));
    use_gestures(
        frame.clone(),
        Callback::from(move |point| for_drags.drag_from(point)),
        on_gesture,
    );
    use_event(Target::Node(view.clone()), "wheel", move |event| for_wheel.on_wheel(event));
    let for_erasing = controls.clone();
    let on_right_button = move |event: &Event| for_erasing.on_right_button(event);
    use_event(Target::Node(view.clone()), "mousedown", on_right_button.clone());
    use_event(Target::Node(view.clone()), "mousemove", on_right_button.clone());
    use_event(Target::Node(view.clone()), "contextmenu", on_right_button);
    use_event(Target::Window, "keydown", move |event| controls.on_key(event));

    let (view_size, world, scroll) = (camera.view(), camera.world(), camera.scroll());
    let px = |length: f64| length.round() as i32;
    let has_jumped = !camera.is_near(use_camera_before(camera));
    let glide_ms = if has_jumped || viewport.is_panned(framing) { 0 } else { props.glide_ms };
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
    let (columns, rows) = (size.width, size.height);
    let label = match input {
        Input::None => t!("board", columns = columns, rows = rows),
        Input::Paint { .. } => t!("board-to-paint", columns = columns, rows = rows),
        Input::Look | Input::Steer { .. } => t!("board-to-explore", columns = columns, rows = rows),
    };
    let is_picture = *input == Input::None;
    let holds_touch = (input.uses_a_finger() || !camera.shows_all()).then_some("holds-touch");
    let steers = matches!(input, Input::Steer { .. }).then_some("steers");
    let explored = cursor
        .map(|at| t!("board-cursor", column = at.x + 1, row = at.y + 1, cell = scene.describe(at)));
    html! {
        <div ref={frame} class={classes!("board-frame", holds_touch, steers)}>
            <div ref={view} class="board" data-testid="board" role={if is_picture { "img" } else { "application" }}
                aria-label={label} tabindex={(!is_picture).then_some("0")} style={view_style}>
                if room.0 > 0.0 {
                    // A new cell size makes a new world, which then does not glide into place.
                    <div key={px(camera.cell * 64.0)} class={classes!("world", camera.is_detailed().then_some("detailed"))} style={world_style} aria-hidden="true">
                        {layers(props, camera, cursor)}
                    </div>
                }
            </div>
            if framing.has_tools() {
                <Tools shows_all={camera.shows_all()} drags_to_look={input.uses_a_finger().then_some(drags_to_look)} {on_change} />
            }
            <p class="unseen" aria-live="polite">{explored}</p>
        </div>
    }
}

/// The last camera that was not this one.
#[hook]
fn use_camera_before(camera: Camera) -> Camera {
    let last_two = use_mut_ref(|| (camera, camera));
    let (before, latest) = &mut *last_two.borrow_mut();
    if *latest != camera {
        (*before, *latest) = (*latest, camera);
    }
    *before
}
