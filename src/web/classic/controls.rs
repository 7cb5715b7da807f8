//! This module shows the buttons of a round of Classic.

use yew::prelude::*;

use crate::{
    app::classic::{Action, Round},
    saves::AutopilotView,
    web::{
        i18n::Text,
        widgets::{Button, Pad},
    },
};

/// The state is all that the buttons show of a round, so that a tick does not draw them again.
#[derive(Clone, Copy, PartialEq)]
pub struct State {
    phase: Phase,
    pilot: Option<AutopilotView>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Running,
    Paused,
    JustOver,
    Over,
}

impl State {
    pub fn of(round: &Round) -> Self {
        let phase = match round {
            _ if round.has_just_ended() => Phase::JustOver,
            _ if round.is_over() => Phase::Over,
            _ if round.is_paused() => Phase::Paused,
            _ if round.is_running() => Phase::Running,
            _ => Phase::Waiting,
        };
        Self { phase, pilot: round.pilot.as_ref().map(|pilot| pilot.view) }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    pub act: Callback<Action>,
}

/// After the end each button shows its key, and none stands out as the one that Enter would press.
#[component]
pub fn Controls(&Props { state: State { phase, pilot }, ref act }: &Props) -> Html {
    let does = |action| act.reform(move |()| action);
    let is_over = matches!(phase, Phase::JustOver | Phase::Over);
    let key = |name: Text| html! { if is_over { <kbd class="for-keyboards" aria-hidden="true">{name}</kbd> } };
    html! {
        <div class="controls">
            <div class="actions">
                if is_over {
                    <Button key="again" label={t!("play-again")} icon="restart" enabled={phase == Phase::Over} on_press={does(Action::Start)}>{key(Text::verbatim("R".to_owned()))}</Button>
                } else if phase == Phase::Paused {
                    // The key makes a new element, so the second half of a double tap on Pause is
                    // ignored.
                    <Button key="resume" label={t!("classic-resume")} icon="play" class="primary" on_press={does(Action::TogglePause)} />
                } else {
                    <Button key="pause" label={t!("pause")} icon="pause" enabled={phase == Phase::Running} on_press={does(Action::TogglePause)} />
                }
                <Button label={t!("classic-setup")} icon="levels" enabled={phase != Phase::Running || pilot.is_some()} on_press={does(Action::Leave)}>{key(t!("keys-enter"))}</Button>
            </div>
            if let Some(AutopilotView { boost, shows_plan }) = pilot {
                <div class="actions">
                    <Button label={boost.map_or(t!("cpu-faster"), |moves| t!("cpu-boost", moves = moves))} icon="step-on" tooltip={t!("cpu-speed-tooltip")} on_press={does(Action::SpeedUp)} />
                    <Button label={t!("cpu-plan")} icon="steps" pressed={shows_plan} on_press={does(Action::ShowPlan(!shows_plan))} />
                </div>
            } else {
                <Pad on_move={act.reform(Action::Steer)} />
            }
        </div>
    }
}
