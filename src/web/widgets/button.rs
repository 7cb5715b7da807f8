use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::icon;

/// A button, or a link that looks like one.
#[derive(Default)]
#[must_use]
pub struct Button {
    label: AttrValue,
    on_press: Option<Callback<()>>,
    href: Option<AttrValue>,
    picture: Html,
    classes: Classes,
    tooltip: Option<AttrValue>,
    test_id: Option<AttrValue>,
    pressed: Option<bool>,
    disabled: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>, on_press: Callback<()>) -> Self {
        Self { label: label.into(), on_press: Some(on_press), ..Self::default() }
    }

    /// A press sends `value`. Unlike a closure for each button, this is compiled once for each type.
    pub fn sending<T: Clone + 'static>(
        label: impl Into<AttrValue>,
        to: &Callback<T>,
        value: T,
    ) -> Self {
        Self::new(label, to.reform(move |()| value.clone()))
    }

    pub fn link(label: impl Into<AttrValue>, href: impl Into<AttrValue>) -> Self {
        Self { label: label.into(), href: Some(href.into()), ..Self::default() }
    }

    pub fn icon(self, name: &str) -> Self {
        self.picture(icon(name))
    }

    pub fn picture(self, picture: Html) -> Self {
        Self { picture, ..self }
    }

    /// Leaves the label to tooltips and screen readers.
    pub fn bare(self) -> Self {
        let label = self.label.clone();
        self.tooltip(label).class("bare")
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.classes.push(class);
        self
    }

    pub fn tooltip(self, tooltip: impl Into<AttrValue>) -> Self {
        Self { tooltip: Some(tooltip.into()), ..self }
    }

    pub fn test_id(self, id: impl Into<AttrValue>) -> Self {
        Self { test_id: Some(id.into()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Uses `aria-disabled`, because `disabled` would throw the keyboard's focus away.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    pub fn html(self) -> Html {
        let onclick =
            self.on_press.filter(|_| !self.disabled).map(|on_press| on_press.reform(|_| ()));
        html! {
            <@{if self.href.is_some() { "a" } else { "button" }}
                class={classes!("button", self.classes)}
                type={self.href.is_none().then_some("button")}
                href={self.href}
                title={self.tooltip}
                data-testid={self.test_id}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                aria-disabled={self.disabled.then_some("true")}
                {onclick}
            >
                {self.picture}<span class="label">{self.label}</span>
            </@>
        }
    }
}

pub fn file_button(label: &'static str, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.emit(file);
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class="button">{icon("open")}{label}<input type="file" class="unseen" {onchange} /></label>
    }
}
