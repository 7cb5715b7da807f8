//! The drawing tools, and under them the brushes or what can be done to a selection.

use yew::prelude::*;

use super::Props;
use crate::{
    app::editor::{
        self,
        tools::{Action, Line, Mirror, Tool},
    },
    grid::Cell,
    labyrinth::drawing::Turn,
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
    let (tools, does) = (&editor.tools, |action| editor.does(editor::Action::Draw(action)));
    let Some(size) = editor.open.canvas().map(|grid| grid.size()) else { return Html::default() };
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
    let change = |label: Text, icon, enabled, action| html! { <Button {label} {icon} class="bare" {enabled} on_press={does(action)} /> };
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
                    {change(t!("flip-across"), "flip-across", true, Action::Turn(Turn::FlipAcross))}
                    {change(t!("flip-down"), "flip-down", true, Action::Turn(Turn::FlipDown))}
                    {change(t!("rotate"), "rotate", true, Action::Turn(Turn::Clockwise))}
                    {change(t!("insert-row"), "insert-row", tools.can_insert(Line::Row, size), Action::Insert(Line::Row))}
                    {change(t!("remove-rows"), "remove-row", tools.can_remove(Line::Row, size), Action::Remove(Line::Row))}
                    {change(t!("insert-column"), "insert-column", tools.can_insert(Line::Column, size), Action::Insert(Line::Column))}
                    {change(t!("remove-columns"), "remove-column", tools.can_remove(Line::Column, size), Action::Remove(Line::Column))}
                </Choice>
            } else {
                <Choice key="brushes" legend={t!("draw-with")} class="palette">{for PALETTE.map(brush)}</Choice>
            }
            <Choice legend={t!("tool")} class="drawing-tools">
                {tool(t!("tool-pen"), t!("tool-pen"), "edit", Tool::Pen)}
                {tool(t!("tool-rectangle"), t!("tool-rectangle-tooltip"), "rectangle", Tool::Rectangle)}
                {tool(t!("tool-select"), t!("tool-select-tooltip"), "select", Tool::Select)}
                <Button label={t!("mirror")} tooltip={mirror} icon={mirror_icon} pressed={tools.mirror != Mirror::Off} on_press={does(Action::NextMirror)} />
            </Choice>
        </>
    }
}
