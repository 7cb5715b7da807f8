//! My maps.

use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{
    Props,
    bin::Bin,
    pack_maker::{PackChoice, PackMaker},
    typed,
};
use crate::{
    app::editor::{
        self, Editor,
        shelf::{Action, Item, Listed},
    },
    labyrinth::MAX_NAME,
    web::{
        board::Thumbnail, i18n::Text, screen::Handle, solver::TaskWorker, widgets::Button, words,
    },
};

#[component]
pub fn ShelfView(Props { editor }: &Props) -> Html {
    let Some(shelf) = &editor.shelf else { return Html::default() };
    let does = |action| editor.does(editor::Action::Shelf(action));
    let row = |map: &Listed| {
        let is_in_pack =
            shelf.pack.iter().flat_map(|pack| &pack.maps).any(|member| member.id == map.id);
        html! { <Row key={&*map.id} editor={editor.clone()} map={map.clone()} {is_in_pack} /> }
    };
    let more = shelf.maps.len().saturating_sub(shelf.most_shown());
    html! {
        <>
            <div class="actions">
                <Button label={t!("shelf-new")} icon="zoom-in" class="primary" on_press={editor.does(editor::Action::OpenEmptyRoom)} />
                <Button label={t!("shelf-duplicate")} icon="copy" tooltip={t!("shelf-duplicate-tooltip")} enabled={!editor.open.map().is_blank()} on_press={editor.does(editor::Action::Duplicate)} />
                if !shelf.bin.is_empty() {
                    <Button label={t!("bin", count = shelf.bin.len())} icon="delete" pressed={shelf.shows_bin} on_press={does(Action::ShowBin(!shelf.shows_bin))} />
                }
            </div>
            if shelf.shows_bin {
                <Bin editor={editor.clone()} />
            } else if shelf.maps.is_empty() {
                <p class="quiet">{t!("shelf-empty")}</p>
            } else {
                <PackChoice editor={editor.clone()} />
                <ul class="shelf">{for shelf.maps.iter().take(shelf.most_shown()).map(row)}</ul>
                if more > 0 { <Button label={t!("shelf-more", count = more)} on_press={does(Action::ShowMore)} /> }
                <PackMaker editor={editor.clone()} />
            }
            <TaskWorker task={shelf.rater.task().cloned()} on_action={editor.sends(|action| editor::Action::Shelf(Action::Rate(action)))} />
            <TaskWorker task={shelf.modelling.clone()} on_action={editor.sends(|action| editor::Action::Shelf(Action::Model(action)))} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    editor: Handle<Editor>,
    map: Listed,
    is_in_pack: bool,
}

#[component]
fn Row(
    &RowProps {
        ref editor,
        map: ref listed @ Listed { ref id, ref map, ref packed, par, is_stored, .. },
        is_in_pack,
    }: &RowProps,
) -> Html {
    let (is_renaming, rename_button) = (use_state_eq(|| false), use_node_ref());
    let (name, does) =
        (words::name(&map.name), |action| editor.does(editor::Action::Shelf(action)));
    let (renamed, renaming, button) = (id.clone(), is_renaming.setter(), rename_button.clone());
    let rename =
        editor.sends(move |name| editor::Action::Shelf(Action::Rename(renamed.clone(), name)));
    let on_end = move |(name, was_key): (Option<String>, bool)| {
        renaming.set(false);
        name.into_iter().for_each(|name| rename.emit(name));
        button.cast::<HtmlElement>().filter(|_| was_key).map(|button| button.focus());
    };
    let is_open = editor.open.id.as_ref() == Some(id);
    let state = [
        par.map_or(t!("shelf-unplayable"), words::par),
        listed.difficulty().map(words::difficulty).unwrap_or_default(),
        if is_open { t!("shelf-open") } else { Text::default() },
    ];
    let begin = is_renaming.setter();
    html! {
        <li aria-current={is_open.then_some("true")}>
            if *is_renaming {
                <NameField label={t!("shelf-new-name", name = name)} name={map.name.clone()} {on_end} />
            } else {
                <Button label={&name} class="open" on_press={editor.does(editor::Action::Open(id.clone()))}>
                    if let Some(map) = packed { <Thumbnail grid={map.puzzle.map.grid().clone()} /> }
                </Button>
            }
            <p class="quiet">{Text::join(&state, " · ")}</p>
            <div>
                <label>
                    <input type="checkbox" checked={is_in_pack} disabled={packed.is_none() && !is_in_pack} aria-label={t!("shelf-in-pack-named", name = name)}
                        onchange={does(Action::Include(id.clone(), !is_in_pack)).reform(|_| ())} />
                    {t!("shelf-in-pack")}
                </label>
                <Button label={t!("shelf-rename", name = name)} icon="edit" class="bare" node={rename_button} on_press={move |()| begin.set(true)} />
                <Button label={t!("shelf-delete", name = name)} icon="delete" class="bare" on_press={does(Action::Bin(Item::Map(id.clone()), true))} />
            </div>
            if !is_stored { <p class="warning">{t!("shelf-not-stored")}</p> }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    label: Text,
    name: AttrValue,
    /// With the new name unless Escape was pressed, and whether a key ended it.
    on_end: Callback<(Option<String>, bool)>,
}

#[component]
fn NameField(NameProps { label, name, on_end }: &NameProps) -> Html {
    let (field, has_ended) = (use_node_ref(), use_mut_ref(|| false));
    // Given as an attribute, the name would be written over what is being typed at every render.
    use_effect_with((field.clone(), name.clone()), |(field, name)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(name);
            field.focus().ok();
            field.select();
        }
    });
    // Either key takes the focus away, and that must not end it a second time.
    let on_end = on_end.clone();
    let end = Callback::from(move |ending| {
        if !has_ended.replace(true) {
            on_end.emit(ending);
        }
    });
    let onblur = end.reform(|event: FocusEvent| (Some(typed(&event)), false));
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(&*event.key(), "Enter" | "Escape") && !event.is_composing() {
            event.prevent_default();
            end.emit(((event.key() == "Enter").then(|| typed(&event)), true));
        }
    };
    html! { <input ref={field} aria-label={label} maxlength={MAX_NAME.to_string()} {onblur} {onkeydown} /> }
}
