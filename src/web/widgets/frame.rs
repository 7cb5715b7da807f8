//! What every screen has: a heading, and a way back.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Button, paragraph, sprite};
use crate::web::platform::{self, use_guard};

const GAME_NAME: &str = "Snake Labyrinth";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
}

/// Names the screen, in the tab too, and takes the focus so that a screen reader notices the change.
#[component]
pub fn Heading(Props { text }: &Props) -> Html {
    let node = use_node_ref();
    let (name, heading) = (text.clone(), node.clone());
    use_guard(text.clone(), move || {
        let title =
            if name == GAME_NAME { name.to_string() } else { format!("{name} · {GAME_NAME}") };
        platform::document().set_title(&title);
        platform::window().scroll_to_with_x_and_y(0.0, 0.0);
        heading.cast::<HtmlElement>().map(|heading| heading.focus());
    });
    html! { <h1 ref={node} tabindex="-1">{text}</h1> }
}

pub fn top_bar(title: &str, back: &'static str, tools: Vec<Html>) -> Html {
    html! {
        <header class="top-bar">
            {Button::link("Back", back).icon("back").bare().html()}
            <Heading text={title.to_owned()} />
            {tools}
        </header>
    }
}

/// A whole screen that says one thing.
pub fn message_screen(title: &'static str, text: &str, way_on: Html) -> Html {
    html! {
        <main class="message">{sprite("snake")}<Heading text={title} />{paragraph("", text)}{way_on}</main>
    }
}
