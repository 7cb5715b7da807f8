//! The player's own maps: keep the draft under a name, reopen one, delete one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::editor::{self, shelf::Action},
    saves::Filed,
    web::widgets::Button,
};

#[component]
pub fn ShelfView(Props { editor }: &Props) -> Html {
    let shelf = &editor.shelf;
    let does = |action| editor.does(editor::Action::Shelf(action));
    let onsubmit = does(Action::Keep).reform(|event: SubmitEvent| event.prevent_default());
    let oninput = editor.sends(editor::Action::Shelf).reform(|event: InputEvent| {
        Action::Name(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <>
            <form class="kept" {onsubmit}>
                <input aria-label="Name for this map" placeholder="Name this map" maxlength="60" value={shelf.name.clone()} {oninput} />
                <Button label={if shelf.would_replace() { "Replace" } else { "Keep" }} icon="keep" class="primary"
                    enabled={shelf.can_keep(editor.document.text())} on_press={does(Action::Keep)} />
            </form>
            // Keyed, so that a row which goes is not reused for the next map.
            for Filed { name, is_stored } in &shelf.entries {
                <div key={name.as_str()} class="kept">
                    <Button label={name.clone()} icon="open" on_press={editor.does(editor::Action::OpenKept(name.clone()))} />
                    <Button label={format!("Delete {name}")} icon="delete" class="bare" on_press={does(Action::Delete(name.clone()))} />
                    if !is_stored {
                        <p class="warning">{"Not saved: storage is full. Delete a map to make room, or download this one."}</p>
                    }
                </div>
            }
            if shelf.entries.is_empty() {
                <p class="quiet">{"The maps that you keep are listed here."}</p>
            }
            <div key={shelf.removed.len()} class="removed">
                for (name, map) in shelf.removed.iter().rev() {
                    <Button label={format!("Bring back {name}")} icon="undo" on_press={does(Action::BringBack(name.clone(), map.clone()))} />
                }
            </div>
        </>
    }
}
