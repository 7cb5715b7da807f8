//! Switches the page to the language that the player chooses.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::web::{platform::language, settings::LanguageSwitch, widgets::use_notifier};

/// Loads the chosen language. Other screens keep the language that they were opened in, so no game
/// is disturbed.
///
/// Only the settings show that a language is loading. Setting that state while they are closed
/// would redraw the screen twice.
#[hook]
pub fn use_language(chosen: Option<String>, shows_settings: bool) -> LanguageSwitch {
    let is_loading = use_state_eq(|| false);
    let notifier = use_notifier();
    let has_happened = use_state(|| false);
    let loading = is_loading.setter();
    let happened = has_happened.setter();
    use_effect_with(chosen, move |chosen| {
        let chosen = chosen.clone();
        let before = language::current();
        loading.set(shows_settings);
        spawn_local(async move {
            if !language::choose(chosen.as_deref()).await {
                notifier.say(t!("language-failed"));
            } else if language::current() != before {
                happened.set(true);
            }
            loading.set(false);
        });
    });
    LanguageSwitch { is_loading: *is_loading, has_happened: *has_happened }
}
