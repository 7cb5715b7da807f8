//! The button, which can also be a link, and the card.

use yew::prelude::*;

use super::Icon;
use crate::web::i18n::Text;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: Text,
    #[prop_or_default]
    pub on_press: Callback<()>,
    /// An address makes the button a link.
    #[prop_or_default]
    pub href: Option<AttrValue>,
    #[prop_or_default]
    pub icon: Option<&'static str>,
    /// The class `primary` marks the main action. `bare` leaves the label to tooltips and screen
    /// readers, and `shrinks` does so only on a small screen.
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub tooltip: Option<Text>,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// A disabled button uses `aria-disabled`, because `disabled` would throw the keyboard's focus
    /// away.
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub node: NodeRef,
    /// The children are a picture, which takes the place of an icon.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let ButtonProps { label, href, class, .. } = props;
    let tooltip = props.tooltip.as_ref().or(class.contains("bare").then_some(label));
    html! {
        <@{if href.is_some() { "a" } else { "button" }}
            ref={&props.node}
            class={classes!("button", *class)}
            type={href.is_none().then_some("button")}
            {href}
            title={tooltip.cloned().unwrap_or_default()}
            data-testid={&props.test_id}
            aria-pressed={props.pressed.map(|pressed| if pressed { "true" } else { "false" })}
            aria-disabled={(!props.enabled).then_some("true")}
            onclick={props.enabled.then(|| props.on_press.reform(|_| ()))}
        >
            if let Some(name) = props.icon { <Icon {name} /> }
            {props.children.clone()}
            <span class="label">{label}</span>
        </@>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub href: AttrValue,
    pub title: Text,
    pub text: Text,
    /// The children are the card's picture.
    pub children: Html,
}

/// Draws a large link with a picture, a title and a line of text.
#[component]
pub fn Card(CardProps { href, title, text, children }: &CardProps) -> Html {
    html! { <a class="button card" {href}>{children.clone()}<span><b>{title}</b>{" "}{text}</span></a> }
}
