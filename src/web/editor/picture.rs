//! The picture of the map, and the tools for drawing on it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        editor::{Action, Unused},
        viewport::Usage,
    },
    grid::Cell,
    labyrinth::MAX_SIDE,
    web::{
        board::{Board, Line, Mark, Scene},
        i18n::Text,
        widgets::{Button, Choice, Sprite, sprite_of},
        words,
    },
};

const PALETTE: [Cell; 7] =
    [Cell::Wall, Cell::Floor, Cell::Coin, Cell::Trap, Cell::Drill, Cell::Start, Cell::Exit];

#[component]
pub fn Picture(Props { editor }: &Props) -> Html {
    let (reading, canvas) = (editor.document.reading(), editor.document.canvas());
    let flaws = reading.iter().flat_map(|reading| &reading.flaws);
    let mut marks =
        Vec::from_iter(flaws.map(|&at| Mark {
            text: Text::verbatim("?".to_owned()),
            ..Mark::new(at, "flaw", None)
        }));
    let mut lines = Vec::new();
    if let Some(best) = editor.shown_route() {
        lines.push(Line::new("best", best.puzzle().map.start(), best.route()));
        lines.extend(Line::tracks(&best));
        let Unused { coins, drills, .. } = Unused::by(&best);
        marks.extend(coins.into_iter().chain(drills).map(|at| Mark::new(at, "unused", None)));
    }
    let brush = |cell: Cell| {
        html! {
            <Button label={words::cell(cell)} pressed={cell == editor.brush} on_press={editor.does(Action::ChooseBrush(cell))}>
                <Sprite name={sprite_of(cell)} />
            </Button>
        }
    };
    html! {
        <div class="picture">
            if let Some(grid) = canvas {
                <Board scene={Scene::of_grid(grid)} {marks} {lines}
                    usage={Usage::Painting} on_intent={editor.sends(Action::Draw)} />
                <Choice legend={t!("draw-with")} class="palette">{for PALETTE.map(brush)}</Choice>
                <div class="sides">
                    <Side labels={[t!("columns"), t!("columns-fewer"), t!("columns-more")]} cells={grid.size().width}
                        on_change={editor.sends(Action::SetColumns)} />
                    <Side labels={[t!("rows"), t!("rows-fewer"), t!("rows-more")]} cells={grid.size().height}
                        on_change={editor.sends(Action::SetRows)} />
                </div>
            } else if let Some(sketch) = reading.and_then(|reading| reading.sketch.as_ref()) {
                <Board scene={Scene::of_grid(sketch)} {marks} />
                <p class="quiet">{t!("picture-locked")}</p>
            } else {
                <div class="blank">
                    <p class="quiet">{t!("picture-blank")}</p>
                    <Button label={t!("empty-room")} on_press={editor.does(Action::OpenEmptyRoom)} />
                    <Button label={t!("the-standard-map")} on_press={editor.does(Action::OpenStandardMap)} />
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SideProps {
    /// Of the field, and of the buttons before and after it.
    labels: [Text; 3],
    cells: u16,
    on_change: Callback<u16>,
}

#[component]
fn Side(
    &SideProps { labels: [ref name, ref fewer, ref more], cells, ref on_change }: &SideProps,
) -> Html {
    // Given as an attribute, the value would be written over what is being typed at every render.
    let field = use_node_ref();
    use_effect_with((field.clone(), cells), |(field, cells)| {
        field.cast::<HtmlInputElement>().inspect(|field| field.set_value(&cells.to_string()));
    });
    let onchange = on_change.reform(move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        let typed = field.value_as_number();
        let cells = if typed >= 1.0 { MAX_SIDE.min(typed as u16) } else { cells };
        field.set_value(&cells.to_string());
        cells
    });
    html! {
        <div class="side">
            <Button label={fewer} icon="zoom-out" class="bare" enabled={cells > 1} on_press={on_change.reform(move |()| cells - 1)} />
            <label>{name}<input ref={field} type="number" min="1" max="256" {onchange} /></label>
            <Button label={more} icon="zoom-in" class="bare" enabled={cells < MAX_SIDE} on_press={on_change.reform(move |()| cells + 1)} />
        </div>
    }
}
