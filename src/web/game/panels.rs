//! The dialogs of the game screen.

use yew::prelude::*;

use super::{
    Props, compare::Compare, daily::DailyResult, help::Help, menu::Menu, type_moves::TypeMoves,
};
use crate::{
    app::play::{Action, Panel, Play},
    web::{
        i18n::Text,
        screen::Handle,
        widgets::{Button, Dialog, Offer, Share},
    },
};

#[component]
pub fn Panels(Props { play }: &Props) -> Html {
    let Some(panel) = play.panel else { return Html::default() };
    let puzzle = &play.stage.puzzle;
    let content = match panel {
        Panel::Menu => html! { <Menu play={play.clone()} /> },
        Panel::Rules => html! { <Help trap_rule={puzzle.trap_rule} /> },
        Panel::Share | Panel::Challenge => html! {
            <>
                <Share map={play.stage.packed_map()} shown={play.shown_game()} challenge={play.challenge().cloned()}
                    first_offer={if panel == Panel::Challenge { Offer::Challenge } else { Offer::Map }} />
                if let (Panel::Share, Some(report)) = (panel, play.records.daily) { <DailyResult {report} /> }
            </>
        },
        Panel::TypeMoves => html! { <TypeMoves play={play.clone()} /> },
        Panel::Compare => html! { <Compare play={play.clone()} /> },
    };
    html! { <Dialog title={title(panel)} on_close={play.does(Action::ClosePanel)}>{content}</Dialog> }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub play: Handle<Play>,
    pub panel: Panel,
    #[prop_or_default]
    pub class: &'static str,
}

#[component]
pub fn PanelButton(&ButtonProps { ref play, panel, class }: &ButtonProps) -> Html {
    let (label, icon) = match panel {
        Panel::Menu => (t!("menu"), "menu"),
        Panel::Rules => (t!("rules"), "help"),
        Panel::Share => (t!("share"), "share"),
        Panel::Challenge => (t!("challenge-title"), "flag"),
        Panel::TypeMoves => (t!("moves"), "keyboard"),
        Panel::Compare => (t!("compare"), "compare"),
    };
    html! { <Button {label} {icon} {class} tooltip={title(panel)} on_press={play.does(Action::Open(panel))} /> }
}

fn title(panel: Panel) -> Text {
    match panel {
        Panel::Menu => t!("menu"),
        Panel::Rules => t!("how-to-play"),
        Panel::Share => t!("share"),
        Panel::Challenge => t!("challenge-title"),
        Panel::TypeMoves => t!("typed-title"),
        Panel::Compare => t!("compare-title"),
    }
}
