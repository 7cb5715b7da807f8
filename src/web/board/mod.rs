//! The board: a CSS grid of the chunks in view, under the snake and any marks.
//!
//! [`Board`] shows a [`Scene`] through a [`Viewport`], which `input` and `tools` move. `layers`
//! stacks the ground (`chunk`, or `overview` when the cells are too small for detail), the `snake`,
//! the `lines` (shaped by `track`) and the `marks`. `overlay` places a drawing over the chunks.
//! [`Thumbnail`] and [`Printout`] are still pictures of a whole map.

mod chunk;
mod input;
mod layers;
mod lines;
mod look;
mod marks;
mod overlay;
mod overview;
mod printout;
mod scene;
mod snake;
mod thumbnail;
mod tools;
mod track;

use std::rc::Rc;

use yew::prelude::*;

use self::{input::use_input, layers::Layers, tools::Tools};
pub use self::{
    lines::Line, look::Look, marks::Mark, printout::Printout, scene::Scene, thumbnail::Thumbnail,
    track::Track,
};
use super::platform::use_size;
use crate::{
    app::viewport::{Camera, Change, Framing, Intent, Usage, Viewport},
    grid::Position,
};

pub const GLIDE_MS: u32 = 110;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    #[prop_or_default]
    pub marks: Vec<Mark>,
    #[prop_or_default]
    pub lines: Vec<Line>,
    #[prop_or(Usage::Looking)]
    pub usage: Usage,
    #[prop_or_default]
    pub on_intent: Callback<Intent>,
    #[prop_or(GLIDE_MS)]
    pub glide_ms: u32,
    #[prop_or_default]
    pub is_hurt: bool,
    /// This cell is brought into view, and again whenever the number changes.
    #[prop_or_default]
    pub spotlight: Option<(Position, usize)>,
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
    let &Props { ref scene, ref marks, ref lines, usage, ref on_intent, is_hurt, .. } = props;
    let frame = use_node_ref();
    let view = use_node_ref();
    let viewport = use_reducer_eq(Viewport::default);
    let size = scene.grid.size();
    let room = use_size(frame.clone());
    let framing = Framing { map: size, room, head: scene.head(), usage };
    let camera = viewport.camera(framing);
    let cursor = viewport.cursor(framing);
    let drags_to_look = viewport.drags_to_look(framing);

    let dispatcher = viewport.dispatcher();
    let on_change = Callback::from(move |change| dispatcher.dispatch((change, framing)));
    let show = on_change.reform(Change::Show);
    use_effect_with(props.spotlight, move |spotlight| {
        if let Some((at, _)) = *spotlight {
            show.emit(at);
        }
    });
    use_input(&frame, &view, &viewport, framing, on_intent);

    let view_size = camera.view();
    let world = camera.world();
    let scroll = camera.scroll();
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
    let label = match usage {
        Usage::Picture => t!("board", columns = columns, rows = rows),
        Usage::Painting => t!("board-to-paint", columns = columns, rows = rows),
        Usage::Looking | Usage::Steering => t!("board-to-explore", columns = columns, rows = rows),
    };
    let is_picture = usage == Usage::Picture;
    let uses_a_finger = matches!(usage, Usage::Steering | Usage::Painting);
    let holds_touch = (uses_a_finger || !camera.shows_all()).then_some("holds-touch");
    let steers = (usage == Usage::Steering).then_some("steers");
    let explored = cursor
        .map(|at| t!("board-cursor", column = at.x + 1, row = at.y + 1, cell = scene.describe(at)));
    html! {
        <div ref={frame} class={classes!("board-frame", holds_touch, steers)}>
            <div ref={view} class="board" data-testid="board" role={if is_picture { "img" } else { "application" }}
                aria-label={label} tabindex={(!is_picture).then_some("0")} style={view_style}>
                if room.0 > 0.0 {
                    // A new cell size makes a new world, which then does not glide into place.
                    <div key={px(camera.cell * 64.0)} class={classes!("world", camera.is_detailed().then_some("detailed"))} style={world_style} aria-hidden="true">
                        {Layers { scene, marks, lines, glide_ms: props.glide_ms, is_hurt }.html(camera, cursor)}
                    </div>
                }
            </div>
            if framing.has_tools() {
                <Tools shows_all={camera.shows_all()} drags_to_look={uses_a_finger.then_some(drags_to_look)} {on_change} />
            }
            <p class="unseen" aria-live="polite">{explored}</p>
        </div>
    }
}

/// Returns the most recent camera that differed from `camera`.
#[hook]
fn use_camera_before(camera: Camera) -> Camera {
    let last_two = use_mut_ref(|| (camera, camera));
    let (before, latest) = &mut *last_two.borrow_mut();
    if *latest != camera {
        *before = *latest;
        *latest = camera;
    }
    *before
}
