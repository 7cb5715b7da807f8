//! The board and the controls of a game in progress.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Props, feedback, panels::PanelButton, stats::Stats};
use crate::{
    app::play::{Action, Move, Panel},
    web::{
        board::{Board, GLIDE_MS, Input, Scene},
        widgets::{Button, Pad},
    },
};

#[component]
pub fn Playing(Props { play }: &Props) -> Html {
    let (session, game) = (&play.session, play.session.game());
    let does = |action| play.does(Action::Move(action));
    let walk_on = does(Move::WalkOn);
    use_effect_with((play.walk(), game.steps()), |(walk, _)| {
        let timer = walk.map(|_| Timeout::new(GLIDE_MS, move || walk_on.emit(())));
        || drop(timer)
    });

    let on_move = play.sends(|direction| Action::Move(Move::Step(direction)));
    let on_tap = play.sends(|at| Action::Move(Move::WalkTo(at)));
    let input = Input::Steer { on_swipe: on_move.clone(), on_tap };
    let bites: Vec<_> = feedback::bites(game).map(|(way, effect)| (way, effect.points)).collect();
    let status = feedback::status(play);
    html! {
        <>
            <Stats play={play.clone()} game={play.shown_game()} />
            <Board scene={Scene::of_game(game)} marks={feedback::marks(play)} is_hurt={feedback::is_hurt(game)} {input} />
            <p class={classes!("status", status.is_warning.then_some("warning"))} role="status">
                {status.text}<span class="unseen">{" "}{feedback::narration(play)}</span>
            </p>
            <div class="controls">
                <div class="tools">
                    <Button label="Undo" icon="undo" tooltip="Undo (U)" enabled={session.history().can_undo()} on_press={does(Move::Undo)} />
                    <Button label="Redo" icon="redo" tooltip="Redo (Y)" enabled={session.history().can_redo()} on_press={does(Move::Redo)} />
                    <Button label="Restart" icon="restart" tooltip="Restart (R)" enabled={session.can_restart()} on_press={does(Move::Restart)} />
                    <Button label="Hint" icon="hint" tooltip="Hint (H)" on_press={play.does(Action::Hint)} />
                    <PanelButton play={play.clone()} panel={Panel::TypeMoves} />
                    <PanelButton play={play.clone()} panel={Panel::Compare} />
                </div>
                <Pad {on_move} {bites} />
            </div>
        </>
    }
}
