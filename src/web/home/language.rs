//! Following the choice of language.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::web::{platform::language, widgets::use_notifier};

pub struct Language {
    /// Its code.
    pub shown: String,
    pub has_changed: bool,
}

/// Other screens keep the language that they were opened in, so no game is disturbed.
#[hook]
pub fn use_language(chosen: Option<String>) -> Language {
    let (changes, notifier) = (use_state(|| None), use_notifier());
    let changed = changes.setter();
    use_effect_with(chosen, move |chosen| {
        let (chosen, before) = (chosen.clone(), language::current());
        spawn_local(async move {
            if !language::choose(chosen.as_deref()).await {
                notifier.say(t!("language-failed"));
            } else if language::current() != before {
                changed.set(Some(language::current()));
            }
        });
    });
    Language { shown: language::current(), has_changed: changes.is_some() }
}
