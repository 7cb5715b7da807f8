//! The parts that every screen has: a heading, and a way back.

use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{Button, Sprite};
use crate::{
    formats::MAX_NAME,
    web::{i18n::Text, platform},
};

pub const GAME_NAME: &str = "Snake Labyrinth";

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub text: Text,
}

/// Names the screen, in the tab too, and takes the focus so that a screen reader notices the
/// change.
#[component]
pub fn Heading(HeadingProps { text }: &HeadingProps) -> Html {
    let node = use_node_ref();
    let heading = node.clone();
    use_effect_with(text.clone(), move |name| {
        let name = &**name;
        let title =
            if name == GAME_NAME { name.to_string() } else { format!("{name} · {GAME_NAME}") };
        platform::document().set_title(&title);
        platform::scroll_to_top();
        if let Some(heading) = heading.cast::<HtmlElement>() {
            heading.focus().ok();
        }
    });
    html! { <h1 ref={node} tabindex="-1">{text}</h1> }
}

#[derive(PartialEq, Properties)]
pub struct TopBarProps {
    pub title: Text,
    #[prop_or_default]
    pub subtitle: Html,
    pub back: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TopBar(TopBarProps { title, subtitle, back, children }: &TopBarProps) -> Html {
    html! {
        <header class="top-bar">
            <Button label={t!("back")} href={back} icon="back" class="bare" />
            <hgroup>
                <Heading text={title} />
                {subtitle.clone()}
            </hgroup>
            {children.clone()}
        </header>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub label: Text,
    pub placeholder: Text,
    pub name: AttrValue,
    pub on_input: Callback<String>,
}

/// Draws the field for a map's or a pack's name, which takes the place of the title in a
/// [`TopBar`].
#[component]
pub fn NameField(NameProps { label, placeholder, name, on_input }: &NameProps) -> Html {
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    // Every key is saved, so Enter has only to put a phone's keyboard away.
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            platform::drop_focus();
        }
    };
    html! {
        <input class="name" aria-label={label} {placeholder} value={name} maxlength={MAX_NAME.to_string()}
            enterkeyhint="done" autocomplete="off" {oninput} {onkeydown} />
    }
}

#[derive(PartialEq, Properties)]
pub struct MessageProps {
    pub title: Text,
    #[prop_or_default]
    pub text: Text,
    /// The children are the buttons that lead on from the message.
    pub children: Html,
}

/// Draws a whole screen that holds one message.
#[component]
pub fn MessageScreen(MessageProps { title, text, children }: &MessageProps) -> Html {
    html! {
        <main class="message">
            <Sprite name="snake" />
            <Heading text={title} />
            <p>{text}</p>
            {children.clone()}
        </main>
    }
}
