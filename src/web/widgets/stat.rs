//! A labelled figure, such as the score.

use yew::prelude::*;

use crate::web::i18n::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    /// This is both the figure's class and its test id.
    pub id: &'static str,
    pub value: String,
    #[prop_or_default]
    pub hidden: bool,
    /// A replay is changing the figure, which therefore leaves its test id to the final figure.
    #[prop_or_default]
    pub is_passing: bool,
    /// The children are the figure's picture.
    #[prop_or_default]
    pub children: Html,
}

/// Draws one figure of a `<dl>`.
#[component]
pub fn Stat(Props { label, id, value, hidden, is_passing, children }: &Props) -> Html {
    html! { <div class={*id} hidden={*hidden}><dt>{children.clone()}{label}</dt><dd translate="no" data-testid={(!is_passing).then_some(*id)}>{value}</dd></div> }
}
