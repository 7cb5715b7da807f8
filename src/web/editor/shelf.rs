//! The player's own maps, and the pack that is made of them.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::PackLink,
        editor::{
            self, Editor, Origin,
            shelf::{Action, ShelvedMap},
        },
    },
    labyrinth::{MAX_NAME, MAX_TIP, PackError},
    web::{
        board::Thumbnail,
        i18n::Text,
        screen::Handle,
        solver::TaskWorker,
        widgets::{Button, download, link_field},
        words,
    },
};

#[component]
pub fn ShelfView(Props { editor }: &Props) -> Html {
    let (shelf, act) = (&editor.shelf, editor.sends(editor::Action::Shelf));
    let does = |action| editor.does(editor::Action::Shelf(action));
    let onsubmit = does(Action::Keep).reform(|event: SubmitEvent| event.prevent_default());
    // Keyed, so that a row which goes is not reused for the next map.
    let row = |(index, entry): (usize, &ShelvedMap)| html! { <Row key={format!("map {}", entry.place.name)} editor={editor.clone()} {index} /> };
    let mut rows = Vec::from_iter(shelf.entries.iter().enumerate().map(row));
    for (nth, removed) in shelf.removed.iter().enumerate().rev() {
        let (key, label) = (
            format!("removed {nth} {}", removed.place.name),
            t!("shelf-bring-back", name = removed.place.name),
        );
        let button = html! { <li {key}><Button {label} icon="undo" on_press={does(Action::BringBack(removed.clone()))} /></li> };
        rows.insert(removed.index.min(rows.len()), button);
    }
    html! {
        <>
            <form class="kept" {onsubmit}>
                <input aria-label={t!("shelf-name")} placeholder={t!("shelf-name-placeholder")} maxlength={MAX_NAME.to_string()}
                    value={shelf.name.clone()} oninput={act.reform(|event: InputEvent| Action::Name(typed(&event)))} />
                <Button label={if shelf.would_replace() { t!("shelf-replace") } else { t!("shelf-keep") }} icon="keep" class="primary"
                    enabled={shelf.can_keep(editor.document.text())} on_press={does(Action::Keep)} />
            </form>
            <div class="actions">
                if let Some(Origin { name, is_changed: true }) = &editor.origin {
                    <Button label={t!("shelf-save-changes", name = name)} icon="check" on_press={does(Action::SaveChanges)} />
                }
                <Button label={t!("shelf-new")} icon="zoom-in" on_press={editor.does(editor::Action::OpenEmptyRoom)} />
            </div>
            <ul class="shelf">{for rows}</ul>
            if shelf.entries.is_empty() {
                <p class="quiet">{t!("shelf-empty")}</p>
            } else {
                <PackMaker editor={editor.clone()} />
            }
            <TaskWorker task={shelf.rater.task().cloned()} on_action={act.reform(Action::Rate)} />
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
    let ShelvedMap { place, puzzle, par, is_stored, .. } = &entries[*index];
    // Given as an attribute, the name would be written over what is being typed at every render.
    use_effect_with((*is_renaming, field.clone(), place.name.clone()), |(_, field, name)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(name);
            field.focus().ok();
            field.select();
        }
    });
    let (name, does) = (&place.name, |action| editor.does(editor::Action::Shelf(action)));
    let swap = |label: Text, class: &'static str, other: Option<&ShelvedMap>| {
        let on_press =
            other.map(|other| does(Action::Swap(name.clone(), other.place.name.clone())));
        html! { <Button {label} icon="arrow" {class} enabled={other.is_some()} on_press={on_press.unwrap_or_default()} /> }
    };
    let (old, tipped, renaming) = (name.clone(), name.clone(), is_renaming.setter());
    let (rename, stop_renaming) = (act.clone(), renaming.clone());
    let onchange = move |event: Event| {
        stop_renaming.set(false);
        rename.emit(Action::Rename { old: old.clone(), new: typed(&event) });
    };
    let was_renaming = *is_renaming;
    let state = match &editor.origin {
        Some(Origin { name: open, is_changed }) if open == name => {
            Some(if *is_changed { t!("shelf-open-changed") } else { t!("shelf-open") })
        }
        _ => None,
    };
    html! {
        <li aria-current={state.is_some().then_some("true")}>
            if was_renaming {
                <input ref={field} aria-label={t!("shelf-new-name", name = name)} maxlength={MAX_NAME.to_string()} {onchange} />
            } else {
                <Button label={Text::verbatim(name.clone())} class="open" on_press={editor.does(editor::Action::OpenKept(name.clone()))}>
                    if let Some(puzzle) = puzzle { <Thumbnail grid={puzzle.map.grid().clone()} /> }
                </Button>
            }
            <p class="quiet">{Text::join(&[par.map_or(t!("shelf-unplayable"), words::par), state.clone().unwrap_or_default()], " · ")}</p>
            <div>
                <label>
                    <input type="checkbox" checked={place.is_chosen && puzzle.is_some()} disabled={puzzle.is_none()} aria-label={t!("shelf-in-pack-named", name = name)}
                        onchange={does(Action::Choose(name.clone(), !place.is_chosen)).reform(|_| ())} />
                    {t!("shelf-in-pack")}
                </label>
                {swap(t!("shelf-up", name = name), "bare", index.checked_sub(1).and_then(|index| entries.get(index)))}
                {swap(t!("shelf-down", name = name), "bare down", entries.get(index + 1))}
                <Button label={t!("shelf-rename", name = name)} icon="edit" class="bare" on_press={move |()| renaming.set(!was_renaming)} />
                <Button label={t!("shelf-delete", name = name)} icon="delete" class="bare" on_press={does(Action::Delete(name.clone()))} />
            </div>
            if place.is_chosen {
                <input aria-label={t!("shelf-tip", name = name)} placeholder={t!("shelf-tip-placeholder")} maxlength={MAX_TIP.to_string()}
                    value={place.tip.clone()} oninput={act.reform(move |event: InputEvent| Action::Tip(tipped.clone(), typed(&event)))} />
            }
            if !is_stored {
                <p class="warning">{t!("shelf-not-stored")}</p>
            }
        </li>
    }
}

#[component]
fn PackMaker(Props { editor }: &Props) -> Html {
    let link = use_memo(editor.shelf.pack(), |pack| pack.clone().map(PackLink::new));
    let oninput =
        editor.sends(|event: InputEvent| editor::Action::Shelf(Action::Title(typed(&event))));
    let offer = |link: &PackLink| {
        let pack = link.pack.clone();
        let on_download = move |()| download(&words::file_name(pack.title()), &pack.to_string());
        html! {
            <>
                {link_field(&link.fragment)}
                <div class="actions">
                    <Button label={t!("pack-download")} icon="download" on_press={on_download} />
                    <Button label={t!("pack-try")} icon="play" href={link.href()} />
                </div>
            </>
        }
    };
    html! {
        <>
            <h3>{link.as_ref().as_ref().map_or(t!("pack"), |link| t!("pack-untitled", count = link.pack.maps().len()))}</h3>
            <input aria-label={t!("pack-title")} placeholder={t!("pack-title-placeholder")} maxlength={MAX_NAME.to_string()} value={editor.shelf.title.clone()} {oninput} />
            if matches!(&editor.origin, Some(Origin { name, is_changed: true }) if editor.shelf.entry(name).is_some_and(|entry| entry.place.is_chosen)) {
                <p class="warning">{t!("pack-stale")}</p>
            }
            {match &*link {
                Ok(link) => offer(link),
                Err(PackError::Empty) => html! { <p class="quiet">{t!("pack-empty")}</p> },
                Err(PackError::TooLarge) => html! { <p class="warning">{t!("pack-too-large")}</p> },
            }}
        </>
    }
}

fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
