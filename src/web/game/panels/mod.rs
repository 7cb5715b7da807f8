//! The contents of the game screen's dialogs.
//!
//! [`OpenPanel`] draws whichever [`Panel`] is open. Each module here is one panel. The question
//! about help comes from `widgets`.

mod help;
mod menu;
mod share;
mod tries;
mod type_moves;

use yew::prelude::*;

use self::{help::Help, menu::Menu, share::ShareSheet, tries::Tries, type_moves::TypeMoves};
use super::Props;
use crate::{
    app::play::{Action, Panel},
    web::widgets::HelpQuestion,
};

#[component]
pub fn OpenPanel(Props { play }: &Props) -> Html {
    let Some(panel) = play.surroundings.panel else { return Html::default() };
    let puzzle = &play.opened.puzzle;
    match panel {
        Panel::Menu => html! { <Menu play={play.clone()} /> },
        Panel::Rules => html! { <Help trap_rule={puzzle.trap_rule} /> },
        Panel::Share => html! { <ShareSheet play={play.clone()} /> },
        Panel::TypeMoves => html! { <TypeMoves play={play.clone()} /> },
        Panel::Help(stake) => html! {
            <HelpQuestion {stake} on_accept={play.does(Action::AcceptHelp)} on_decline={play.does(Action::ClosePanel)} />
        },
        Panel::Tries => html! { <Tries play={play.clone()} /> },
    }
}
