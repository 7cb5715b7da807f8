//! The parts of the page's code that are fetched after it has started.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

/// `scripts/split-page.js` moves the components of each out of the first download.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Forms,
    Outcome,
    Panels,
    Home,
    Settings,
    Levels,
    Editor,
    Classic,
    Pack,
    Calendar,
}

#[wasm_bindgen]
extern "C" {
    /// In `boot.js`.
    #[wasm_bindgen(catch, js_name = loadPart)]
    async fn load_part(name: &str) -> Result<(), JsValue>;
}

thread_local! {
    static LOADED: RefCell<Vec<Part>> = RefCell::default();
}

impl Part {
    pub const ALL: [Self; 10] = [
        Self::Forms,
        Self::Outcome,
        Self::Panels,
        Self::Home,
        Self::Settings,
        Self::Levels,
        Self::Editor,
        Self::Classic,
        Self::Pack,
        Self::Calendar,
    ];

    pub fn is_loaded(self) -> bool {
        LOADED.with_borrow(|loaded| loaded.contains(&self))
    }

    /// False if it could not be fetched. It may be tried again.
    pub async fn load(self) -> bool {
        let has_forms = !self.uses_forms() || load_part(Self::Forms.name()).await.is_ok();
        if has_forms && load_part(self.name()).await.is_ok() {
            LOADED.with_borrow_mut(|loaded| loaded.push(self));
        }
        self.is_loaded()
    }

    fn uses_forms(self) -> bool {
        match self {
            Self::Outcome | Self::Panels | Self::Settings | Self::Editor | Self::Pack => true,
            Self::Forms | Self::Home | Self::Levels | Self::Classic | Self::Calendar => false,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Forms => "forms",
            Self::Outcome => "outcome",
            Self::Panels => "panels",
            Self::Home => "home",
            Self::Settings => "settings",
            Self::Levels => "levels",
            Self::Editor => "editor",
            Self::Classic => "classic",
            Self::Pack => "pack",
            Self::Calendar => "calendar",
        }
    }
}
