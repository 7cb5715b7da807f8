//! The player's own maps, and the pack that is made of them.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::PackLink,
        editor::{
            self, Editor,
            shelf::{Action, Entry},
        },
    },
    labyrinth::{MAX_NAME, MAX_TIP, PackError},
    web::{
        board::Thumbnail,
        screen::Handle,
        search::Solver,
        widgets::{Button, download, link_field, use_notifier},
        words::{self, count, sentence},
    },
};

#[component]
pub fn ShelfView(Props { editor }: &Props) -> Html {
    let (shelf, act) = (&editor.shelf, editor.sends(editor::Action::Shelf));
    let does = |action| editor.does(editor::Action::Shelf(action));
    let onsubmit = does(Action::Keep).reform(|event: SubmitEvent| event.prevent_default());
    // Keyed, so that a row which goes is not reused for the next map.
    let row = |(index, entry): (usize, &Entry)| html! { <Row key={format!("map {}", entry.place.name)} editor={editor.clone()} {index} /> };
    let mut rows = Vec::from_iter(shelf.entries.iter().enumerate().map(row));
    for (nth, removed) in shelf.removed.iter().enumerate().rev() {
        let (key, label) = (
            format!("removed {nth} {}", removed.place.name),
            format!("Bring back {}", removed.place.name),
        );
        let button = html! { <li {key}><Button {label} icon="undo" on_press={does(Action::BringBack(removed.clone()))} /></li> };
        rows.insert(removed.index.min(rows.len()), button);
    }
    html! {
        <>
            <form class="kept" {onsubmit}>
                <input aria-label="Name for this map" placeholder="Name this map" maxlength={MAX_NAME.to_string()}
                    value={shelf.name.clone()} oninput={act.reform(|event: InputEvent| Action::Name(typed(&event)))} />
                <Button label={if shelf.would_replace() { "Replace" } else { "Keep" }} icon="keep" class="primary"
                    enabled={shelf.can_keep(editor.document.text())} on_press={does(Action::Keep)} />
            </form>
            <div class="actions">
                if let Some((name, true)) = &editor.origin {
                    <Button label={format!("Save changes to {name}")} icon="check" on_press={does(Action::SaveChanges)} />
                }
                <Button label="New map" icon="zoom-in" on_press={editor.does(editor::Action::OpenEmptyRoom)} />
            </div>
            <ul class="shelf">{for rows}</ul>
            if shelf.entries.is_empty() {
                <p class="quiet">{"The maps that you keep are listed here."}</p>
            } else {
                <PackMaker editor={editor.clone()} />
            }
            <Solver task={shelf.rater.task().cloned()} on_action={act.reform(Action::Rate)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    editor: Handle<Editor>,
    index: usize,
}

#[component]
fn Row(RowProps { editor, index }: &RowProps) -> Html {
    let (is_renaming, field) = (use_state(|| false), use_node_ref());
    let (entries, act) = (&editor.shelf.entries, editor.sends(editor::Action::Shelf));
    let Entry { place, puzzle, par, is_stored, .. } = &entries[*index];
    // Given as an attribute, the name would be written over what is being typed at every render.
    use_effect_with((*is_renaming, field.clone(), place.name.clone()), |(_, field, name)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(name);
            field.focus().ok();
            field.select();
        }
    });
    let (name, does) = (&place.name, |action| editor.does(editor::Action::Shelf(action)));
    let swap = |way: &str, class: &'static str, other: Option<&Entry>| {
        let on_press =
            other.map(|other| does(Action::Swap(name.clone(), other.place.name.clone())));
        html! { <Button label={format!("Move {name} {way}")} icon="arrow" {class} enabled={other.is_some()} on_press={on_press.unwrap_or_default()} /> }
    };
    let (old, tipped, renaming) = (name.clone(), name.clone(), is_renaming.setter());
    let (rename, stop_renaming) = (act.clone(), renaming.clone());
    let onchange = move |event: Event| {
        stop_renaming.set(false);
        rename.emit(Action::Rename { old: old.clone(), new: typed(&event) });
    };
    let was_renaming = *is_renaming;
    let state = match &editor.origin {
        Some((open, is_changed)) if open == name => {
            Some(if *is_changed { " · open, changed" } else { " · open" })
        }
        _ => None,
    };
    html! {
        <li aria-current={state.map(|_| "true")}>
            if was_renaming {
                <input ref={field} aria-label={format!("New name for {name}")} maxlength={MAX_NAME.to_string()} {onchange} />
            } else {
                <Button label={name.clone()} class="open" on_press={editor.does(editor::Action::OpenKept(name.clone()))}>
                    if let Some(puzzle) = puzzle { <Thumbnail grid={puzzle.map.grid().clone()} /> }
                </Button>
            }
            <p class="quiet">{par.map_or("Not one good map".to_owned(), words::par)}{state}</p>
            <div>
                <label>
                    <input type="checkbox" checked={place.is_chosen && puzzle.is_some()} disabled={puzzle.is_none()} aria-label={format!("In pack: {name}")}
                        onchange={does(Action::Choose(name.clone(), !place.is_chosen)).reform(|_| ())} />
                    {"In pack"}
                </label>
                {swap("up", "bare", index.checked_sub(1).and_then(|index| entries.get(index)))}
                {swap("down", "bare down", entries.get(index + 1))}
                <Button label={format!("Rename {name}")} icon="edit" class="bare" on_press={move |()| renaming.set(!was_renaming)} />
                <Button label={format!("Delete {name}")} icon="delete" class="bare" on_press={does(Action::Delete(name.clone()))} />
            </div>
            if place.is_chosen {
                <input aria-label={format!("Tip for {name}")} placeholder="A tip, if you like" maxlength={MAX_TIP.to_string()}
                    value={place.tip.clone()} oninput={act.reform(move |event: InputEvent| Action::Tip(tipped.clone(), typed(&event)))} />
            }
            if !is_stored {
                <p class="warning">{"Not saved: storage is full. Delete a map to make room, or download this one."}</p>
            }
        </li>
    }
}

#[component]
fn PackMaker(Props { editor }: &Props) -> Html {
    let notifier = use_notifier();
    let link = use_memo(editor.shelf.pack(), |pack| pack.clone().map(PackLink::new));
    let oninput =
        editor.sends(|event: InputEvent| editor::Action::Shelf(Action::Title(typed(&event))));
    let offer = |link: &PackLink| {
        let pack = link.pack.clone();
        let on_download =
            move |()| download(&words::file_name(pack.title()), &pack.to_string(), &notifier);
        html! {
            <>
                {link_field(&link.fragment)}
                <div class="actions">
                    <Button label="Download the pack" icon="download" on_press={on_download} />
                    <Button label="Try it" icon="play" href={link.href()} />
                </div>
            </>
        }
    };
    html! {
        <>
            <h3>{link.as_ref().as_ref().map_or("A pack".to_owned(), |link| format!("A pack of {}", count(link.pack.maps().len(), "map")))}</h3>
            <input aria-label="Title of the pack" placeholder="Its title" maxlength={MAX_NAME.to_string()} value={editor.shelf.title.clone()} {oninput} />
            if matches!(&editor.origin, Some((name, true)) if editor.shelf.entry(name).is_some_and(|entry| entry.place.is_chosen)) {
                <p class="warning">{"The pack has the open map as it was kept. Save your changes to send them."}</p>
            }
            {match &*link {
                Ok(link) => offer(link),
                Err(PackError::Empty) => html! { <p class="quiet">{"Tick some maps, to send them as one link or one file."}</p> },
                Err(error) => html! { <p class="warning">{sentence(error)}</p> },
            }}
        </>
    }
}

fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
