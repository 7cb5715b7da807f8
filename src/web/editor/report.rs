//! What the solver makes of the map, for its designer.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        editor::{Action, Habits, Unused},
        jobs::HabitScores,
    },
    web::{i18n::Text, platform, solver::TaskWorker, widgets::Button},
};

#[component]
pub fn Report(Props { editor }: &Props) -> Html {
    let against_par = |par: i32, score: fn(HabitScores) -> Option<i32>| match editor.habits() {
        Habits::Waiting => Text::verbatim("…".to_owned()),
        Habits::GivenUp => t!("habit-given-up"),
        Habits::Scored(scores) => match score(scores).map(|score| par - score) {
            None => t!("habit-stuck"),
            Some(..=0) => t!("habit-at-par"),
            Some(gap) => t!("habit-below-par", points = gap),
        },
    };
    let is_shown = editor.shows_route;
    let toggle_route = editor.sends(move |()| {
        // On a phone the picture is a screen above this.
        if !is_shown {
            platform::scroll_to_top();
        }
        Action::ShowRoute(!is_shown)
    });
    html! {
        <section class="report" aria-label={t!("report")}>
            <Button label={t!("report-show-route")} icon="best" pressed={editor.shows_route} on_press={toggle_route} />
            if let Some(best) = editor.best_game() {
                <ul>
                    <li>{t!("report-shortest", outcome = against_par(best.score(), |scores| scores.shortest_route))}</li>
                    <li>{t!("report-nearest", outcome = against_par(best.score(), |scores| scores.nearest_coin))}</li>
                    <li>{left_over(&Unused::by(&best))}</li>
                </ul>
            }
            <TaskWorker task={editor.habit_task.clone()} on_action={editor.sends(Action::ScoreHabits)} />
        </section>
    }
}

fn left_over(Unused { coins, drills, walls_left_to_drill }: &Unused) -> Text {
    let things = [
        (!coins.is_empty()).then(|| t!("unused-coins", count = coins.len())),
        (!drills.is_empty()).then(|| t!("unused-drills", count = drills.len())),
        (*walls_left_to_drill > 0).then(|| t!("unused-drills-held", count = walls_left_to_drill)),
    ];
    match &*Text::join(&things.map(Option::unwrap_or_default), ", ") {
        "" => t!("report-nothing-unused"),
        things => t!("report-unused", things = things),
    }
}
