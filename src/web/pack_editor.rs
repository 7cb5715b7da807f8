//! The page on which the player makes packs of their maps.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{
    i18n::Text,
    map_list,
    platform::{navigation, use_kept_focus},
    screen::{Handle, use_screen},
    widgets::{Button, NameField, Notifier, TopBar, download, link_field},
    words,
};
use crate::{
    app::{
        address,
        address::PackLink,
        best_route::Par,
        map_list::Listed,
        pack_editor::{Action, Event, PackEditor},
    },
    formats::{MAX_TIP, PackError},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Option<String>,
}

#[component]
pub fn PackEditorScreen(Props { id }: &Props) -> Html {
    let editor = use_screen(|context| PackEditor::open(id.clone(), context), on_event);
    let opened = editor.clone();
    use_effect_with(id.clone(), move |id| opened.act(Action::Open(id.clone())));
    use_effect_with(editor.href(), |href| navigation::replace_address(href));
    use_kept_focus(&[".pack-editor h1"]);
    let packed = Vec::from_iter(editor.members.iter().filter_map(Listed::packed).cloned());
    let link = use_memo((editor.title.clone(), packed), |_| editor.pack().map(PackLink::new));

    let list = &editor.list;
    let on_list = editor.sends(Action::List);
    let members = (0..editor.members.len()).take(list.most_shown());
    let title = html! { <NameField label={t!("pack-title")} placeholder={t!("pack-title")} name={editor.title.clone()} on_input={editor.sends(Action::SetTitle)} /> };
    html! {
        <main class="pack-editor">
            <TopBar title={t!("packs")} back={address::EDITOR} subtitle={title}>
                <Button label={t!("pack-new")} icon="new" class="shrinks" on_press={editor.does(Action::NewPack)} />
                <Button key={editor.href()} label={t!("pack-delete")} icon="delete" class="bare" enabled={editor.id.is_some()} on_press={editor.does(Action::Delete)} />
            </TopBar>
            if editor.packs.len() > 1 { {pack_choice(&editor)} }
            <section>
                <h2>{t!("pack-untitled", count = editor.members.len())}</h2>
                <ol class="shelf members">{for members.map(|index| member(&editor, index))}</ol>
                {map_list::more_button(list, editor.members.len(), &on_list)}
                if editor.members.len() > 1 {
                    <Button label={t!("pack-order")} icon="compare" enabled={list.has_estimates()} on_press={editor.does(Action::OrderByDifficulty)} />
                }
                {match &*link {
                    Ok(link) => offer(&editor, link),
                    Err(PackError::Empty) => html! { <p class="quiet">{t!("pack-empty")}</p> },
                    Err(PackError::TooLarge) => html! { <p class="warning">{t!("pack-too-large")}</p> },
                }}
            </section>
            <section class="candidates">
                <h2>{t!("pack-tick")}</h2>
                if list.maps.is_empty() { <p class="quiet">{t!("shelf-empty")}</p> }
                <ul class="shelf">{for list.maps.iter().take(list.most_shown()).map(|map| candidate(&editor, map))}</ul>
                {map_list::more_button(list, list.maps.len(), &on_list)}
            </section>
            {map_list::workers(list, &on_list)}
        </main>
    }
}

fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::Binned => notifier.confirm(t!("pack-binned")),
    }
}

fn pack_choice(editor: &Handle<PackEditor>) -> Html {
    let onchange = editor.sends(|event: web_sys::Event| {
        Action::Open(Some(event.target_unchecked_into::<HtmlSelectElement>().value()))
    });
    let option = |(id, title): &(String, String)| {
        let selected = editor.id.as_ref() == Some(id);
        html! { <option key={format!("{id} {selected}")} value={id.clone()} {selected}>{&*words::name(title)}</option> }
    };
    html! {
        <label class="select">
            {t!("your-packs")}
            <select translate="no" {onchange}>{for editor.packs.iter().map(option)}</select>
        </label>
    }
}

fn member(editor: &Handle<PackEditor>, index: usize) -> Html {
    let listed @ Listed { id, map, .. } = &editor.members[index];
    let name = words::name(&map.name);
    let swap = |label: Text, class: &'static str, other: Option<usize>| {
        let other = other.and_then(|index| editor.members.get(index));
        let on_press = other.map(|other| editor.does(Action::Swap(id.clone(), other.id.clone())));
        html! { <Button {label} icon="arrow" {class} enabled={other.is_some()} on_press={on_press.unwrap_or_default()} /> }
    };
    let tipped = id.clone();
    let oninput = editor.sends(move |event: InputEvent| {
        Action::SetTip(tipped.clone(), event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <li key={&**id}>
            <a class="button open" href={address::editor(Some(id))}>
                {map_list::picture(listed)}
                <b>{Text::verbatim(format!("{}. {}", index + 1, &*name))}{" "}<small>{map_list::state(listed)}</small></b>
            </a>
            {swap(t!("shelf-up", name = name), "bare", index.checked_sub(1))}
            {swap(t!("shelf-down", name = name), "bare down", Some(index + 1))}
            <input aria-label={t!("shelf-tip", name = name)} placeholder={t!("shelf-tip-placeholder")} maxlength={MAX_TIP.to_string()} value={map.tip.clone()} {oninput} />
            if listed.packed().is_none() {
                <p class="warning">{t!("pack-leaves-out")}</p>
            } else if listed.par == Some(Par::NoRoute) {
                <p class="warning">{t!("pack-no-way-out")}</p>
            }
        </li>
    }
}

fn candidate(editor: &Handle<PackEditor>, listed @ Listed { id, map, .. }: &Listed) -> Html {
    let name = words::name(&map.name);
    let checked = editor.includes(id);
    let onchange = editor.does(Action::Include(id.clone(), !checked)).reform(|_| ());
    html! {
        <li key={&**id}>
            <label>
                <input type="checkbox" {checked} disabled={listed.packed().is_none() && !checked} aria-label={t!("pack-includes", name = name)} {onchange} />
                {map_list::picture(listed)}
                <b>{&name}{" "}<small>{map_list::state(listed)}</small></b>
            </label>
        </li>
    }
}

/// Draws the ways to try and to send the pack. Any use of them counts as sharing its maps.
fn offer(editor: &Handle<PackEditor>, link: &PackLink) -> Html {
    let pack = link.pack.clone();
    let on_download = move |()| download(&words::file_name(pack.title()), &pack.to_string());
    html! {
        <div class="offer" onclick={editor.sends(|_| Action::NoteUsed)} oncopy={editor.sends(|_| Action::NoteUsed)}>
            <div class="actions">
                <Button label={t!("pack-try")} icon="play" class="primary" href={link.href()} />
                <Button label={t!("pack-download")} icon="download" on_press={on_download} />
            </div>
            {link_field(&link.fragment)}
        </div>
    }
}
