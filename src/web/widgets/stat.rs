use yew::prelude::*;

use crate::web::i18n::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    /// Its class and its test id.
    pub id: &'static str,
    pub value: String,
    #[prop_or_default]
    pub hidden: bool,
    /// A figure that a replay is changing gives its test id up to the final one.
    #[prop_or_default]
    pub is_passing: bool,
    /// Its picture.
    #[prop_or_default]
    pub children: Html,
}

/// One figure of a `<dl>`.
#[component]
pub fn Stat(Props { label, id, value, hidden, is_passing, children }: &Props) -> Html {
    html! { <div class={*id} hidden={*hidden}><dt>{children.clone()}{label}</dt><dd translate="no" data-testid={(!is_passing).then_some(*id)}>{value}</dd></div> }
}
