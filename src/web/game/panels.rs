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

#[derive(Clone)]
pub struct Panels {
    open: UseStateHandle<Option<Panel>>,
    typed_moves: UseStateHandle<AttrValue>,
}

#[hook]
pub fn use_panels() -> Panels {
    Panels { open: use_state(|| None), typed_moves: use_state(AttrValue::default) }
}

impl Panels {
    pub fn is_open(&self, panel: Panel) -> bool {
        *self.open == Some(panel)
    }

    pub fn opener(&self, panel: Panel) -> Button {
        let (label, icon) = match panel {
            Panel::Help => ("Rules", "help"),
            Panel::Share => ("Share", "share"),
            Panel::Challenge => ("Challenge a friend", "flag"),
            Panel::TypeMoves => ("Moves", "keyboard"),
            Panel::Compare => ("Compare", "compare"),
        };
        let open = self.open.setter();
        Button::new(label, Callback::from(move |()| open.set(Some(panel))))
            .icon(icon)
            .tooltip(panel.title())
    }

    /// `shown` is the game on the screen.
    pub fn html(
        &self,
        stage: &Rc<Stage>,
        shown: &Game,
        solving: &Solving,
        act: &Callback<Action>,
        on_mode: &Callback<Mode>,
    ) -> Html {
        let Some(panel) = *self.open else { return Html::default() };
        let content = match panel {
            Panel::Help => help(stage.puzzle.trap_rule),
            Panel::Share | Panel::Challenge => {
                html! { <Share game={shown.clone()} challenges={panel == Panel::Challenge} /> }
            }
            Panel::TypeMoves => {
                html! { <TypeMoves game={shown.clone()} text={self.typed_moves.clone()} on_play={self.closing(act)} /> }
            }
            Panel::Compare => {
                html! { <Compare stage={stage.clone()} solving={solving.clone()} on_mode={self.closing(on_mode)} /> }
            }
        };
        html! { <Dialog title={panel.title()} on_close={self.closing(&Callback::noop())}>{content}</Dialog> }
    }

    fn closing<T: 'static>(&self, then: &Callback<T>) -> Callback<T> {
        let open = self.open.setter();
        then.reform(move |value| {
            open.set(None);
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
