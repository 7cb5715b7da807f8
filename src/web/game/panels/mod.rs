//! The contents of the game screen's dialogs.
//!
//! [`OpenPanel`] draws whichever [`Panel`] is open. Each module here is one panel. The panels for
//! sharing and for the question about help come from `widgets`.

mod compare;
mod help;
mod menu;
mod tries;
mod type_moves;

use yew::prelude::*;

use self::{compare::Compare, help::Help, menu::Menu, tries::Tries, type_moves::TypeMoves};
use super::{Props, daily::DailyResult};
use crate::{
    app::play::{Action, Panel},
    web::widgets::{HelpQuestion, Offer, Share},
};

#[component]
pub fn OpenPanel(Props { play }: &Props) -> Html {
    let Some(panel) = play.surroundings.panel else { return Html::default() };
    let puzzle = &play.opened.puzzle;
    match panel {
        Panel::Menu => html! { <Menu play={play.clone()} /> },
        Panel::Rules => html! { <Help trap_rule={puzzle.trap_rule} /> },
        Panel::Share | Panel::Challenge => html! {
            <>
                <Share map={play.opened.packed_map()} label={play.opened.label()} shown={play.shown_game()} challenge={play.saved_game.best().cloned()}
                    first_offer={if panel == Panel::Challenge { Offer::Challenge } else { Offer::Map }} />
                if let (Panel::Share, Some(report)) = (panel, play.daily_status.and_then(|status| status.report)) { <DailyResult {report} /> }
            </>
        },
        Panel::TypeMoves => html! { <TypeMoves play={play.clone()} /> },
        Panel::Help(stake) => html! {
            <HelpQuestion {stake} on_accept={play.does(Action::AcceptHelp)} on_decline={play.does(Action::ClosePanel)} />
        },
        Panel::Tries => html! { <Tries play={play.clone()} /> },
        Panel::Compare => html! { <Compare play={play.clone()} /> },
    }
}
