use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Its class and its test id.
    pub id: &'static str,
    pub value: String,
    /// Its picture.
    #[prop_or_default]
    pub children: Html,
}

/// One figure of a `<dl>`.
#[component]
pub fn Stat(Props { label, id, value, children }: &Props) -> Html {
    html! { <div class={*id}><dt>{children.clone()}{*label}</dt><dd data-testid={*id}>{value}</dd></div> }
}
