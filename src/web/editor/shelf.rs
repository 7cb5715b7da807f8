//! The dialog called My maps lists the player's maps, or shows the bin.

use yew::prelude::*;

use super::{Props, bin::Bin};
use crate::{
    app::{
        address, editor,
        editor::{
            Editor,
            shelf::{Action, Item},
        },
        map_list::Listed,
    },
    web::{i18n::Text, map_list, screen::Handle, widgets::Button, words},
};

#[component]
pub fn ShelfView(Props { editor }: &Props) -> Html {
    let Some(shelf) = editor.shelf() else { return Html::default() };
    let list = &shelf.list;
    let on_list = editor.sends(|action| editor::Action::Shelf(Action::List(action)));
    html! {
        <>
            <div class="actions">
                <Button label={t!("shelf-duplicate")} icon="copy" tooltip={t!("shelf-duplicate-tooltip")} enabled={!editor.open.map().is_blank()} on_press={editor.does(editor::Action::Duplicate)} />
                <Button label={t!("packs")} icon="levels" href={address::packs(None)} />
                if !shelf.bin.is_empty() {
                    <Button label={t!("bin", count = shelf.bin.len())} icon="delete" pressed={shelf.shows_bin} on_press={editor.does(editor::Action::Shelf(Action::ShowBin(!shelf.shows_bin)))} />
                }
            </div>
            if shelf.shows_bin {
                <Bin editor={editor.clone()} />
                {map_list::more_button(list, shelf.bin.len(), &on_list)}
            } else if list.maps.is_empty() {
                <p class="quiet">{t!("shelf-empty")}</p>
            } else {
                <ul class="shelf">{for list.maps.iter().take(list.most_shown()).map(|map| row(editor, map))}</ul>
                {map_list::more_button(list, list.maps.len(), &on_list)}
            }
            {map_list::workers(list, &on_list)}
        </>
    }
}

fn row(editor: &Handle<Editor>, listed @ Listed { id, map, is_stored, .. }: &Listed) -> Html {
    let name = words::name(&map.name);
    let is_open = editor.open.id.as_ref() == Some(id);
    let state = [map_list::state(listed), if is_open { t!("shelf-open") } else { Text::default() }];
    let open = editor.does(editor::Action::Open(id.clone()));
    let delete = editor::Action::Shelf(Action::Bin(Item::Map(id.clone()), true));
    html! {
        <li key={&**id} aria-current={is_open.then_some("true")}>
            <button type="button" class="button open" aria-labelledby={format!("name-{id}")} aria-describedby={format!("state-{id}")} onclick={open.reform(|_| ())}>
                {map_list::picture(listed)}
                <b><span id={format!("name-{id}")}>{&name}</span>{" "}<small id={format!("state-{id}")}>{Text::join(&state, " · ")}</small></b>
            </button>
            <Button label={t!("shelf-delete", name = name)} icon="delete" class="bare" on_press={editor.does(delete)} />
            if !is_stored { <p class="warning">{t!("shelf-not-stored")}</p> }
        </li>
    }
}
