//! The buttons of a game in progress.

use yew::prelude::*;

use super::{Props, feedback, panel_button::PanelButton};
use crate::{
    app::play::{Action, Move, Panel},
    web::widgets::{Button, Pad},
};

#[component]
pub fn Controls(Props { play }: &Props) -> Html {
    let (session, has_all_tools) = (&play.session, !play.stage.is_set_puzzle());
    let does = |action| play.does(Action::Move(action));
    let on_move = play.sends(|direction| Action::Move(Move::Step(direction)));
    let bites: Vec<_> =
        feedback::bites(session.game()).map(|(way, effect)| (way, effect.points)).collect();
    html! {
        <div class="controls">
            <div class="tools">
                <Button label={t!("undo")} icon="undo" tooltip={t!("undo-tooltip")} enabled={session.log().can_undo()} on_press={does(Move::Undo)} />
                if has_all_tools {
                    <Button label={t!("redo")} icon="redo" tooltip={t!("redo-tooltip")} enabled={session.log().can_redo()} on_press={does(Move::Redo)} />
                }
                <Button label={t!("restart")} icon="restart" tooltip={t!("restart-tooltip")} enabled={session.log().can_restart()} on_press={does(Move::Restart)} />
                <Button label={t!("hint")} icon="hint" tooltip={t!("hint-tooltip")} on_press={play.does(Action::Hint)} />
                if has_all_tools {
                    <PanelButton play={play.clone()} panel={Panel::TypeMoves} />
                    <PanelButton play={play.clone()} panel={Panel::Compare} />
                }
            </div>
            <Pad {on_move} {bites} />
        </div>
    }
}
