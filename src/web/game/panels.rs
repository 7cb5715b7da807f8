//! The dialogs of the game screen.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    compare::Compare, help::help, session::Action, share::Share, stage::Stage,
    type_moves::TypeMoves,
};
use crate::{
    labyrinth::Game,
    web::{
        address::Mode,
        platform::use_value,
        solving::Solving,
        widgets::{Button, Dialog},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Help,
    Share,
    Challenge,
    TypeMoves,
    Compare,
}

pub struct Panels {
    open: Option<Panel>,
    show: Callback<Option<Panel>>,
    typed_moves: AttrValue,
    on_type: Callback<AttrValue>,
}

#[hook]
pub fn use_panels() -> Panels {
    let (open, show) = use_value(|| None);
    let (typed_moves, on_type) = use_value(AttrValue::default);
    Panels { open, show, typed_moves, on_type }
}

impl Panels {
    pub fn is_open(&self, panel: Panel) -> bool {
        self.open == Some(panel)
    }

    pub fn opener(&self, panel: Panel) -> Button {
        let (label, icon) = match panel {
            Panel::Help => ("Rules", "help"),
            Panel::Share => ("Share", "share"),
            Panel::Challenge => ("Challenge a friend", "flag"),
            Panel::TypeMoves => ("Moves", "keyboard"),
            Panel::Compare => ("Compare", "compare"),
        };
        Button::sending(label, &self.show, Some(panel)).icon(icon).tooltip(panel.title())
    }

    /// `shown` is the game that the dialog is about.
    pub fn html(
        &self,
        stage: &Rc<Stage>,
        shown: &Game,
        solving: &Solving,
        act: &Callback<Action>,
        on_mode: &Callback<Mode>,
    ) -> Html {
        let Some(panel) = self.open else { return Html::default() };
        let content = match panel {
            Panel::Help => help(stage.puzzle.trap_rule),
            Panel::Share | Panel::Challenge => {
                html! { <Share game={shown.clone()} challenges={panel == Panel::Challenge} /> }
            }
            Panel::TypeMoves => {
                html! { <TypeMoves game={shown.clone()} text={self.typed_moves.clone()} on_type={&self.on_type} on_play={self.closing(act)} /> }
            }
            Panel::Compare => {
                html! { <Compare stage={stage.clone()} solving={solving.clone()} on_mode={self.closing(on_mode)} /> }
            }
        };
        html! { <Dialog title={panel.title()} on_close={self.closing(&Callback::noop())}>{content}</Dialog> }
    }

    fn closing<T: 'static>(&self, then: &Callback<T>) -> Callback<T> {
        let show = self.show.clone();
        then.reform(move |value| {
            show.emit(None);
            value
        })
    }
}

impl Panel {
    fn title(self) -> &'static str {
        match self {
            Self::Help => "How to play",
            Self::Share => "Share",
            Self::Challenge => "Challenge a friend",
            Self::TypeMoves => "Type or paste moves",
            Self::Compare => "Compare the CPU modes",
        }
    }
}
