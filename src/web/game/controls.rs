//! The controls under the board of a game in progress: the status line, the tools and the arrows.

use yew::prelude::*;

use super::{
    Props, feedback, how_to_play::HowToPlay, panel_button::PanelButton, status::StatusView,
};
use crate::{
    app::{
        input::gestures::{Drag, Gesture, Pointer},
        play::{Action, Move, Panel},
    },
    web::{
        platform::use_gestures,
        widgets::{Button, Pad},
    },
};

#[component]
pub fn Controls(Props { play }: &Props) -> Html {
    let saved_game = &play.saved_game;
    let has_all_tools = !play.opened.is_set_puzzle();
    let does = |action| play.does(Action::Move(action));
    let on_move = play.sends(|direction| Action::Move(Move::Step(direction)));
    let bites: Vec<_> =
        feedback::bites(saved_game.game()).map(|(way, effect)| (way, effect.points)).collect();
    let walks = play.hinted_way().is_some();
    let area = use_node_ref();
    let on_swipe = on_move.clone();
    let on_gesture = move |gesture| {
        if let Gesture::Swipe(direction) = gesture {
            on_swipe.emit(direction);
        }
    };
    let drag_from =
        |(_, pointer)| (pointer == Pointer::Finger).then_some(Drag::Swipe { can_pinch: false });
    use_gestures(area.clone(), drag_from.into(), on_gesture.into());
    html! {
        <div ref={area} class="takes-swipes">
            <StatusView play={play.clone()} />
            <div class="controls">
                <HowToPlay play={play.clone()} />
                <div class="tools">
                    <Button label={t!("undo")} icon="undo" tooltip={t!("undo-tooltip")} enabled={saved_game.log().can_undo()} on_press={does(Move::Undo)} />
                    if has_all_tools {
                        <Button label={t!("redo")} icon="redo" tooltip={t!("redo-tooltip")} enabled={saved_game.log().can_redo()} on_press={does(Move::Redo)} />
                    }
                    <Button label={t!("restart")} icon="restart" tooltip={t!("restart-tooltip")} enabled={saved_game.log().can_restart()} on_press={does(Move::Restart)} />
                    <Button label={if walks { t!("hint-walk") } else { t!("hint") }} icon={if walks { "play" } else { "hint" }} test_id="hint" tooltip={t!("hint-tooltip")} on_press={play.does(Action::Hint)} />
                    if has_all_tools {
                        <PanelButton play={play.clone()} panel={Panel::TypeMoves} />
                    }
                </div>
                <Pad {on_move} {bites} />
            </div>
        </div>
    }
}
