//! The player's own maps: keep the draft under a name, reopen one, delete one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    saves::OwnMap,
    web::{
        platform::{saves, use_model},
        widgets::{Button, group, paragraph},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: OwnMap,
    pub on_open: Callback<OwnMap>,
}

#[derive(Default)]
struct Form {
    name: String,
    /// The last map that was deleted or replaced, so that it can come back.
    removed: Option<(String, OwnMap)>,
}

#[derive(Clone)]
enum Action {
    Name(String),
    Keep(OwnMap),
    Delete(String),
    BringBack,
}

impl Form {
    fn apply(&mut self, action: Action) {
        let saves = saves();
        match action {
            Action::Name(name) => self.name = name,
            Action::Keep(map) => {
                let name = std::mem::take(&mut self.name).trim().to_owned();
                self.removed =
                    saves.load(&name).filter(|old| *old != map).map(|old| (name.clone(), old));
                saves.save(&name, &map);
            }
            Action::Delete(name) => {
                self.removed = saves.load(&name).map(|old| (name.clone(), old));
                saves.delete::<OwnMap>(&name);
            }
            Action::BringBack => {
                drop(self.removed.take().and_then(|(name, map)| saves.keep_beside(&name, &map)))
            }
        }
    }
}

#[component]
pub fn Shelf(Props { draft, on_open }: &Props) -> Html {
    let (form, act) = use_model(Form::default, Form::apply);
    let form = form.borrow();
    let names = saves().ids::<OwnMap>();
    let name = form.name.trim();

    let can_keep = !name.is_empty() && !draft.text.is_empty();
    let draft = draft.clone();
    let on_keep =
        if can_keep { act.reform(move |()| Action::Keep(draft.clone())) } else { Callback::noop() };
    let onsubmit = on_keep.reform(|event: SubmitEvent| event.prevent_default());
    let oninput = act.reform(|event: InputEvent| {
        Action::Name(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let keep = Button::new(
        if names.iter().any(|known| known == name) { "Replace" } else { "Keep" },
        on_keep,
    );

    let row = |name: &String| {
        let (opened, deleted, on_open) = (name.clone(), name.clone(), on_open.clone());
        let open = Callback::from(move |()| {
            saves().load(&opened).into_iter().for_each(|map| on_open.emit(map))
        });
        let delete = Button::sending(format!("Delete {name}"), &act, Action::Delete(deleted));
        group(
            "kept",
            vec![
                Button::new(name.clone(), open).icon("open").html(),
                delete.icon("delete").bare().html(),
            ],
        )
    };
    let mut rows: Vec<Html> = names.iter().map(row).collect();
    if rows.is_empty() {
        rows.push(paragraph("quiet", "The maps that you keep are listed here."));
    }
    if let Some((name, _)) = &form.removed {
        rows.push(
            Button::sending(format!("Bring back {name}"), &act, Action::BringBack)
                .icon("undo")
                .html(),
        );
    }
    html! {
        <>
            <form class="kept" {onsubmit}>
                <input aria-label="Name for this map" placeholder="Name this map" maxlength="60" value={form.name.clone()} {oninput} />
                {keep.icon("keep").primary().enabled(can_keep).html()}
            </form>
            {rows}
        </>
    }
}
