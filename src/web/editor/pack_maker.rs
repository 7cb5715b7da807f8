//! The pack that is being made of the player's maps.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Props, typed};
use crate::{
    app::{
        address::PackLink,
        editor::{
            self,
            shelf::{Action, Item, Listed},
        },
    },
    labyrinth::{MAX_NAME, MAX_TIP, PackError},
    web::{
        board::Thumbnail,
        i18n::Text,
        widgets::{Button, download, link_field},
        words,
    },
};

/// Which pack the ticks are for, once there are several.
#[component]
pub fn PackChoice(Props { editor }: &Props) -> Html {
    let Some((shelf, pack)) =
        editor.shelf.as_ref().and_then(|shelf| Some((shelf, shelf.pack.as_ref()?)))
    else {
        return Html::default();
    };
    let onchange = editor.sends(|event: Event| {
        editor::Action::Shelf(Action::ChoosePack(
            event.target_unchecked_into::<HtmlSelectElement>().value(),
        ))
    });
    html! {
        if shelf.packs.len() > 1 {
            <label class="select">
                {t!("pack")}
                <select translate="no" {onchange}>
                    for (id, title) in &shelf.packs { <option key={format!("{id} {}", *id == pack.id)} value={id.clone()} selected={*id == pack.id}>{&*words::name(title)}</option> }
                </select>
            </label>
        }
    }
}

#[component]
pub fn PackMaker(Props { editor }: &Props) -> Html {
    let (shelf, act) = (editor.shelf.as_ref(), editor.sends(editor::Action::Shelf));
    let pack = shelf.and_then(|shelf| shelf.pack.as_ref());
    let link = use_memo(pack.cloned(), |pack| {
        pack.as_ref().map_or(Err(PackError::Empty), |pack| pack.to_pack().map(PackLink::new))
    });
    let Some((shelf, pack)) = shelf.zip(pack) else {
        return html! { <p class="quiet">{t!("pack-empty")}</p> };
    };
    let does = |action| editor.does(editor::Action::Shelf(action));
    let member = |(index, listed @ Listed { id, map, packed, .. }): (usize, &Listed)| {
        let (name, tipped) = (words::name(&map.name), id.clone());
        let swap = |label: Text, class: &'static str, other: Option<&Listed>| {
            let on_press = other.map(|other| does(Action::Swap(id.clone(), other.id.clone())));
            html! { <Button {label} icon="arrow" {class} enabled={other.is_some()} on_press={on_press.unwrap_or_default()} /> }
        };
        html! {
            <li key={&**id}>
                if let Some(map) = packed { <Thumbnail grid={map.puzzle.map.grid().clone()} /> }
                <b>{Text::verbatim(format!("{}. {}", index + 1, &*name))}{" "}<small>{listed.difficulty().map(words::difficulty)}</small></b>
                {swap(t!("shelf-up", name = name), "bare", index.checked_sub(1).and_then(|index| pack.maps.get(index)))}
                {swap(t!("shelf-down", name = name), "bare down", pack.maps.get(index + 1))}
                <input aria-label={t!("shelf-tip", name = name)} placeholder={t!("shelf-tip-placeholder")} maxlength={MAX_TIP.to_string()}
                    value={map.tip.clone()} oninput={act.reform(move |event: InputEvent| Action::Tip(tipped.clone(), typed(&event)))} />
                if packed.is_none() { <p class="warning">{t!("pack-leaves-out")}</p> }
            </li>
        }
    };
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
    let more = pack.maps.len().saturating_sub(shelf.most_shown());
    html! {
        <>
            <h3>{t!("pack-untitled", count = pack.maps.len())}</h3>
            <input aria-label={t!("pack-title")} placeholder={t!("pack-title-placeholder")} maxlength={MAX_NAME.to_string()}
                value={pack.title.clone()} oninput={act.reform(|event: InputEvent| Action::Title(typed(&event)))} />
            if pack.maps.len() > 1 {
                <Button label={t!("pack-order")} icon="compare" enabled={shelf.has_estimates()} on_press={does(Action::OrderByDifficulty)} />
            }
            <ol class="shelf members">{for pack.maps.iter().enumerate().take(shelf.most_shown()).map(member)}</ol>
            if more > 0 { <Button label={t!("shelf-more", count = more)} on_press={does(Action::ShowMore)} /> }
            {match &*link {
                Ok(link) => offer(link),
                Err(PackError::Empty) => html! { <p class="quiet">{t!("pack-empty")}</p> },
                Err(PackError::TooLarge) => html! { <p class="warning">{t!("pack-too-large")}</p> },
            }}
            <div class="actions">
                <Button label={t!("pack-new")} icon="zoom-in" on_press={does(Action::NewPack)} />
                <Button key={&*pack.id} label={t!("pack-delete")} icon="delete" on_press={does(Action::Bin(Item::Pack(pack.id.clone()), true))} />
            </div>
        </>
    }
}
