//! The picture of the map, and the tools for drawing on it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::state::{Action, State};
use crate::{
    grid::{Cell, Size},
    labyrinth::{MAX_SIDE, Map, TrapRule, drawing, text},
    saves::OwnMap,
    web::{
        board::{Board, Input, Scene},
        widgets::{Button, choice, group, paragraph, sprite},
    },
};

const PALETTE: [Cell; 7] =
    [Cell::Wall, Cell::Floor, Cell::Coin, Cell::Trap, Cell::Drill, Cell::Start, Cell::Exit];

pub fn picture(state: &State, par_line: Html, act: &Callback<Action>) -> Html {
    let Some(sketch) = &state.reading.sketch else {
        return group("picture", vec![starters(state.trap_rule, act)]);
    };
    let scene = Scene::of_grid(sketch);
    if state.reading.canvas().is_none() {
        let advice =
            paragraph("quiet", "To draw here, first remove the unknown symbols from the text.");
        return group("picture", vec![html! { <Board {scene} /> }, advice]);
    }
    let brush = |cell: Cell| {
        let button = Button::sending(cell.name(), act, Action::ChooseBrush(cell));
        button.picture(sprite(cell.name())).pressed(cell == state.brush)
    };
    let input = Input::Paint { on_stroke: act.reform(Action::Paint) };
    let Size { width, height } = sketch.size();
    let sides = vec![
        side("Columns", width, act.reform(move |width| Action::Resize(Size::new(width, height)))),
        side("Rows", height, act.reform(move |height| Action::Resize(Size::new(width, height)))),
    ];
    let palette = choice("Draw with", "palette", PALETTE.map(brush).into());
    group(
        "picture",
        vec![html! { <Board {scene} {input} /> }, palette, group("sides", sides), par_line],
    )
}

fn starters(trap_rule: TrapRule, act: &Callback<Action>) -> Html {
    let starter = |label, text: fn() -> String| {
        Button::new(label, act.reform(move |()| Action::Open(OwnMap { text: text(), trap_rule })))
            .html()
    };
    let parts = vec![
        paragraph("quiet", "Type or paste a map, or start drawing from"),
        starter("An empty room", || text::with_grid("", &drawing::blank())),
        starter("The standard map", || Map::standard().to_string()),
    ];
    group("blank", parts)
}

fn side(name: &'static str, cells: u16, on_change: Callback<u16>) -> Html {
    let step = |more: &str, icon, to: u16| {
        let button =
            Button::sending(format!("{more} {}", name.to_ascii_lowercase()), &on_change, to);
        button.icon(icon).bare().enabled((1..=MAX_SIDE).contains(&to)).html()
    };
    let onchange = on_change.reform(move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        if typed >= 1.0 { typed as u16 } else { cells }
    });
    let field = html! { <label>{name}<input type="number" min="1" max="256" value={cells.to_string()} {onchange} /></label> };
    group(
        "side",
        vec![step("Fewer", "zoom-out", cells - 1), field, step("More", "zoom-in", cells + 1)],
    )
}
