//! The page's language, which `static/scripts/languages.js` keeps.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::puzzles::calendar::Weekday;

#[wasm_bindgen(js_namespace = languages)]
extern "C" {
    #[wasm_bindgen(js_name = format)]
    fn format_with(id: &str, arguments: &Object) -> String;
    #[wasm_bindgen(catch, js_name = choose)]
    async fn try_to_choose(code: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_name = firstDayOfWeek)]
    fn first_day_of_week() -> Result<usize, JsValue>;

    /// Returns the code of the language that is shown.
    pub fn current() -> String;
    pub fn codes() -> Vec<String>;
    /// Returns what a language calls itself.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(code: &str) -> String;
}

pub fn format(id: &str, arguments: &mut dyn Iterator<Item = (&str, JsValue)>) -> String {
    let object = Object::new();
    for (name, value) in arguments {
        Reflect::set(&object, &name.into(), &value).ok();
    }
    format_with(id, &object)
}

/// Returns the day on which the week begins in the browser's region. A locale that the browser
/// refuses, such as `en-US@posix`, gets Monday.
pub fn first_weekday() -> Weekday {
    first_day_of_week().map_or(Weekday::Monday, |number| Weekday::ALL[number - 1])
}

/// Switches to a language, or to the browser's own for `None`. Returns false if the language could
/// not be fetched.
pub async fn choose(code: Option<&str>) -> bool {
    try_to_choose(code.unwrap_or_default()).await.is_ok()
}
