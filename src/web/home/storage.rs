//! The opening screen's warning about the browser's storage.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    app::home::Home,
    web::{platform, screen::Handle},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub home: Handle<Home>,
}

/// Warns the player if the browser may erase their progress, or if this is an installed app whose
/// own storage is still empty.
#[component]
pub fn StorageWarning(Props { home }: &Props) -> Html {
    let is_persistent = use_state_eq(|| true);
    let answer = is_persistent.setter();
    use_effect_with(home.has_something_to_lose, |_| {
        spawn_local(async move { answer.set(platform::is_persistent().await) })
    });
    html! {
        if home.is_empty_app {
            <p class="storage advice">{t!("storage-own-app")}</p>
        } else if home.has_something_to_lose && !*is_persistent && platform::is_safari() {
            <p class="storage quiet">
                {t!("storage-fleeting")}
            </p>
        }
    }
}
