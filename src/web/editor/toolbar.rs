//! The toolbar shows the drawing tools, and under them the brushes or what can be done to a
//! selection.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        drawing::Turn,
        editor,
        editor::tools::{Action, Line, Mirror, Tool},
    },
    grid::Cell,
    web::{
        i18n::Text,
        widgets::{Button, Choice, Sprite, sprite_of},
        words,
    },
};

const PALETTE: [Cell; 7] =
    [Cell::Wall, Cell::Floor, Cell::Coin, Cell::Trap, Cell::Drill, Cell::Start, Cell::Exit];

#[component]
pub fn Toolbar(Props { editor }: &Props) -> Html {
    let tools = &editor.tools;
    let does = |action| editor.does(editor::Action::Draw(action));
    let Some(drawing) = editor.open.drawing() else { return Html::default() };
    let has_selection = drawing.selected().is_some();
    let tool = |label: Text, tooltip: Text, icon, tool| {
        html! { <Button {label} {tooltip} {icon} pressed={tool == tools.tool} on_press={does(Action::Tool(tool))} /> }
    };
    let brush = |cell: Cell| {
        html! {
            <Button label={words::cell(cell)} pressed={cell == tools.brush} on_press={does(Action::Brush(cell))}>
                <Sprite name={sprite_of(cell)} />
            </Button>
        }
    };
    let change =
        |label, icon, enabled, action| icon_button(label, icon, enabled, editor.does(action));
    let turn = |label, icon, turn| {
        icon_button(label, icon, drawing.can_turn(turn), does(Action::Turn(turn)))
    };
    let (mirror, mirror_icon) = match tools.mirror {
        Mirror::Off => (t!("mirror-off"), "flip-across"),
        Mirror::LeftRight => (t!("mirror-left-right"), "flip-across"),
        Mirror::TopBottom => (t!("mirror-top-bottom"), "flip-down"),
        Mirror::Both => (t!("mirror-both"), "mirror-both"),
    };
    html! {
        <>
            if tools.tool == Tool::Select {
                <Choice key="changes" legend={t!("change-selection")} class="palette changes">
                    {change(t!("cut"), "cut", has_selection, editor::Action::Cut)}
                    {change(t!("copy"), "copy", has_selection, editor::Action::Copy)}
                    {change(t!("paste"), "paste", editor.clipboard.is_some(), editor::Action::Paste(None))}
                    {change(t!("delete-selection"), "delete", has_selection, editor::Action::Draw(Action::Delete))}
                    {turn(t!("flip-across"), "flip-across", Turn::FlipAcross)}
                    {turn(t!("flip-down"), "flip-down", Turn::FlipDown)}
                    {turn(t!("rotate"), "rotate", Turn::Clockwise)}
                </Choice>
            } else {
                <Choice key="brushes" legend={t!("draw-with")} class="palette">{for PALETTE.map(brush)}</Choice>
            }
            <Choice legend={t!("tool")} class="drawing-tools">
                {tool(t!("tool-pen"), t!("tool-pen"), "edit", Tool::Pen)}
                {tool(t!("tool-rectangle"), t!("tool-rectangle-tooltip"), "rectangle", Tool::Rectangle)}
                {tool(t!("tool-fill"), t!("tool-fill-tooltip"), "fill", Tool::Fill)}
                {tool(t!("tool-select"), t!("tool-select-tooltip"), "select", Tool::Select)}
                <Button label={t!("mirror")} tooltip={mirror} icon={mirror_icon} pressed={tools.mirror != Mirror::Off} on_press={does(Action::NextMirror)} />
            </Choice>
        </>
    }
}

/// These buttons add and remove rows and columns at the selection. They take the place of the map's
/// size.
#[component]
pub fn LineButtons(Props { editor }: &Props) -> Html {
    let Some(drawing) = editor.open.drawing() else { return Html::default() };
    let does = |action| editor.does(editor::Action::Draw(action));
    let insert = |label, icon, line: Line| {
        icon_button(label, icon, line.can_insert(&drawing), does(Action::Insert(line)))
    };
    let remove = |label, icon, line: Line| {
        icon_button(label, icon, line.can_remove(&drawing), does(Action::Remove(line)))
    };
    html! {
        <div class="sides">
            {insert(t!("insert-row"), "insert-row", Line::Row)}
            {remove(t!("remove-rows"), "remove-row", Line::Row)}
            {insert(t!("insert-column"), "insert-column", Line::Column)}
            {remove(t!("remove-columns"), "remove-column", Line::Column)}
        </div>
    }
}

fn icon_button(label: Text, icon: &'static str, enabled: bool, on_press: Callback<()>) -> Html {
    html! { <Button {label} {icon} class="bare" {enabled} {on_press} /> }
}
