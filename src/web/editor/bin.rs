//! The bin lists the maps and packs that were deleted, to be restored or deleted for good.

use yew::prelude::*;

use super::Props;
use crate::{
    app::editor::{
        self,
        shelf::{Action, Binned, Item},
    },
    web::{board::Thumbnail, widgets::Button, words},
};

#[component]
pub fn Bin(Props { editor }: &Props) -> Html {
    let Some(shelf) = editor.shelf() else { return Html::default() };
    let does = |action| editor.does(editor::Action::Shelf(action));
    let row = |Binned { item, name, sketch }: &Binned| {
        let (key, name) = match item {
            Item::Map(id) => (format!("map {id}"), words::name(name)),
            Item::Pack(id) => (format!("pack {id}"), t!("bin-pack", title = words::name(name))),
        };
        html! {
            <li {key}>
                if let Some(grid) = sketch.clone() { <Thumbnail {grid} /> }
                <b>{&name}</b>
                <div>
                    <Button label={t!("bin-restore")} icon="undo" tooltip={&name} on_press={does(Action::Bin(item.clone(), false))} />
                    <Button label={t!("bin-delete")} icon="delete" tooltip={&name} on_press={does(Action::DeleteForGood(item.clone()))} />
                </div>
            </li>
        }
    };
    html! { <ul class="shelf bin">{for shelf.bin.iter().take(shelf.list.most_shown()).map(row)}</ul> }
}
