//! Small pieces that several screens use.
//!
//! Those without state are plain functions: a component costs much more download than a call.

mod button;
mod choices;
mod copy;
mod dialog;
mod frame;
mod notices;
mod pad;

use yew::prelude::*;

pub use self::{
    button::{Button, file_button},
    choices::{choice, mode_choice, trap_rule_choice},
    copy::CopyButton,
    dialog::Dialog,
    frame::{Heading, message_screen, top_bar},
    notices::{Notices, notify},
    pad::pad,
};

use crate::labyrinth::MOST_STARS;

/// A picture from `static/sprites.svg`.
pub fn sprite(name: &str) -> Html {
    html! { <svg class="sprite" aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

/// A line drawing from `static/icons.svg`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

/// An element with a class, such as a row of buttons.
pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{children}</div> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text}</p> }
}

/// A large link with a picture.
pub fn card(href: impl Into<AttrValue>, picture: Html, title: &str, text: &str) -> Html {
    html! { <a class="button card" href={href.into()}>{picture}<span><b>{title}</b>{" "}{text}</span></a> }
}

pub fn star_row(stars: u8) -> Html {
    let star = |nth| sprite(if nth < stars { "star" } else { "no-star" });
    html! { <span class="stars" role="img" aria-label={format!("{stars} of {MOST_STARS} stars")}>{for (0..MOST_STARS).map(star)}</span> }
}

/// One figure of a `<dl>`. `id` is its class and its test id.
pub fn stat(label: &'static str, id: &'static str, picture: Html, value: String) -> Html {
    html! { <div class={id}><dt>{picture}{label}</dt><dd data-testid={id}>{value}</dd></div> }
}

/// "1 coin", "2 coins".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Always with its sign, and a real minus.
pub fn signed(points: i32) -> String {
    match points {
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
        _ => format!("−{}", points.unsigned_abs()),
    }
}

/// An error's words as a sentence of their own.
pub fn sentence(error: &dyn std::fmt::Display) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
