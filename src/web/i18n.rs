//! Text for the page: messages from `static/languages`, in a form that survives a browser's
//! translator.

use std::{ops::Deref, rc::Rc};

use wasm_bindgen::JsValue;
use yew::{
    html::{ImplicitClone, IntoPropValue},
    prelude::*,
};

use super::platform::language;
use crate::{grid::Direction, puzzles::calendar::Day};

/// Looks up a message, as in `t!("message-id", name = value)`. `tests/languages.rs` checks each use
/// against every language's file.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::web::i18n::Text::message($id, &[$((stringify!($name), &$value)),*])
    };
}

/// A browser's translator swaps text nodes for elements of its own, and Yew would go on updating
/// the nodes that are gone. So each text is drawn in its own element, which is replaced whenever
/// the text changes.
#[derive(Clone, Default, PartialEq)]
pub struct Text(Rc<Content>);

#[derive(Default, PartialEq)]
struct Content {
    words: AttrValue,
    is_verbatim: bool,
}

/// An argument is a value that can fill a message's placeholder.
pub trait Argument {
    fn to_js(&self) -> JsValue;
}

impl Text {
    pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> Self {
        Self::new(language::format(
            id,
            &mut arguments.iter().map(|&(name, value)| (name, value.to_js())),
        ))
    }

    /// Wraps words that come from no single message.
    pub fn new(words: String) -> Self {
        Self(Rc::new(Content { words: words.into(), is_verbatim: false }))
    }

    /// Wraps a figure or a player's name for something, which a translator has to leave alone.
    pub fn verbatim(words: String) -> Self {
        Self(Rc::new(Content { words: words.into(), is_verbatim: true }))
    }

    /// Joins the parts that are not empty, with `separator` between them.
    pub fn join(parts: &[Self], separator: &str) -> Self {
        let parts = parts.iter().map(Self::deref).filter(|part| !part.is_empty());
        Self::new(Vec::from_iter(parts).join(separator))
    }

    /// Joins this sentence and the next with a space.
    pub fn then(self, next: Self) -> Self {
        Self::join(&[self, next], " ")
    }
}

impl ImplicitClone for Text {}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0.words
    }
}

impl From<&Text> for Html {
    fn from(text: &Text) -> Self {
        if text.is_empty() {
            return Self::default();
        }
        html! { <span key={&**text} translate={text.0.is_verbatim.then_some("no")}>{&text.0.words}</span> }
    }
}

impl From<Text> for Html {
    fn from(text: Text) -> Self {
        Self::from(&text)
    }
}

impl IntoPropValue<Html> for Text {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Html> for &Text {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Text {
    fn into_prop_value(self) -> Option<AttrValue> {
        (!self.is_empty()).then(|| self.0.words.clone())
    }
}

impl IntoPropValue<Option<AttrValue>> for &Text {
    fn into_prop_value(self) -> Option<AttrValue> {
        self.clone().into_prop_value()
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn to_js(&self) -> JsValue {
                JsValue::from_f64(*self as f64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, i32, usize);

macro_rules! string_arguments {
    ($($string:ty),*) => {$(
        impl Argument for $string {
            fn to_js(&self) -> JsValue {
                JsValue::from_str(self)
            }
        }
    )*};
}
string_arguments!(str, String, Text);

impl<T: Argument + ?Sized> Argument for &T {
    fn to_js(&self) -> JsValue {
        T::to_js(self)
    }
}

/// A direction is passed as a key, from which a message selects the form that its sentence needs.
impl Argument for Direction {
    fn to_js(&self) -> JsValue {
        self.word().into()
    }
}

impl Argument for Day {
    fn to_js(&self) -> JsValue {
        js_sys::Date::new(&self.to_string().into()).into()
    }
}

/// This is a moment in milliseconds since 1970, which is shown by the player's own clock.
pub struct LocalTime(pub u64);

impl Argument for LocalTime {
    fn to_js(&self) -> JsValue {
        // Messages format every date as UTC, so the moment is shifted by the zone's offset.
        let moment = self.0 as f64;
        let offset_ms = js_sys::Date::new(&moment.into()).get_timezone_offset() * 60_000.0;
        js_sys::Date::new(&(moment - offset_ms).into()).into()
    }
}
