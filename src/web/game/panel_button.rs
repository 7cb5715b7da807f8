//! The buttons that open the game screen's panels, and the panels' titles.

use yew::prelude::*;

use crate::{
    app::play::{Action, Panel, Play},
    web::{i18n::Text, screen::Handle, widgets::Button},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Handle<Play>,
    pub panel: Panel,
    #[prop_or_default]
    pub class: &'static str,
}

#[component]
pub fn PanelButton(&Props { ref play, panel, class }: &Props) -> Html {
    let (label, icon) = match panel {
        Panel::Menu => (t!("menu"), "menu"),
        Panel::Rules => (t!("rules"), "help"),
        Panel::Share => (t!("share"), "share"),
        Panel::TypeMoves => (t!("moves"), "keyboard"),
        Panel::Help(_) => (t!("hint"), "hint"),
        Panel::Tries => (t!("tries"), "steps"),
    };
    html! { <Button {label} {icon} {class} tooltip={title(panel)} on_press={play.does(Action::Open(panel))} /> }
}

pub fn title(panel: Panel) -> Text {
    match panel {
        Panel::Menu => t!("menu"),
        Panel::Rules => t!("how-to-play"),
        Panel::Share => t!("share"),
        Panel::TypeMoves => t!("typed-title"),
        Panel::Help(_) => t!("help-question"),
        Panel::Tries => t!("tries"),
    }
}
