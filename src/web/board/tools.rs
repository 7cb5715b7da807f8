//! The board's buttons for zooming and panning.

use yew::prelude::*;

use crate::{app::viewport::Change, web::widgets::Button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shows_all: bool,
    /// This says whether a drag pans the map. It is `None` where a finger has nothing else to do.
    pub drags_to_look: Option<bool>,
    pub on_change: Callback<Change>,
}

/// Draws the buttons for finding one's way round a map that does not fit.
#[component]
pub fn Tools(Props { shows_all, drags_to_look, on_change }: &Props) -> Html {
    let does = |change: Change| on_change.reform(move |()| change);
    html! {
        <div class="board-tools">
            <Button label={t!("zoom-out")} icon="zoom-out" class="bare" enabled={!shows_all} on_press={does(Change::ZoomOut)} />
            <Button label={t!("zoom-in")} icon="zoom-in" class="bare" on_press={does(Change::ZoomIn)} />
            <Button label={t!("whole-map")} icon="whole" class="bare" pressed={*shows_all} on_press={does(Change::ToggleWhole)} />
            if let Some(pressed) = *drags_to_look {
                <Button label={t!("drag-to-look")} icon="pan" {pressed} on_press={does(Change::ToggleDragToLook)} />
            }
        </div>
    }
}
