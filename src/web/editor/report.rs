//! The report tells the designer of a map what the analysis makes of it.

use yew::prelude::*;

use super::Props;
use crate::{
    analysis::{Analysis, Need, PlanCount},
    app::{editor::Action, jobs::task::Activity},
    labyrinth::Idea,
    web::{i18n::Text, platform, solver::TaskWorker, widgets::Button, words},
};

#[component]
pub fn Report(Props { editor }: &Props) -> Html {
    let shown = editor.plan_on_show();
    let plans = editor.plan_count();
    let shows = |index: Option<usize>| {
        editor.sends(move |()| {
            // On a phone the picture is a screen above the report.
            if index.is_some() {
                platform::scroll_to_top();
            }
            Action::ShowPlan(index)
        })
    };
    let is_working =
        editor.analysis_task.as_ref().is_some_and(|task| task.activity() == Activity::Working);
    html! {
        <section class="report" aria-label={t!("report")}>
            if let Some(analysis) = editor.analysis() {
                <ul>
                    <li>{plan_count(analysis)}</li>
                    if editor.stake.is_none() { <li>{needs(analysis, is_working)}</li> }
                    if let Some(difficulty) = analysis.difficulty { <li>{t!("report-difficulty", difficulty = words::difficulty(difficulty))}</li> }
                </ul>
            }
            <Button label={t!("report-show-plans", count = plans)} icon="best" enabled={editor.has_route()} pressed={shown.is_some()} on_press={shows(shown.xor(Some(0)))} />
            <TaskWorker task={editor.analysis_task.clone()} on_action={editor.sends(Action::Analyze)} />
        </section>
    }
}

/// The stepper takes the place of the drawing tools while the picture shows a plan.
#[component]
pub fn PlanStepper(Props { editor }: &Props) -> Html {
    let count = editor.plan_count();
    let index = editor.plan_on_show().unwrap_or(0);
    let shows = |index: usize| editor.does(Action::ShowPlan(Some(index % count)));
    html! {
        <div class="plans">
            <Button label={t!("plan-previous")} icon="step-back" class="bare" enabled={count > 1} on_press={shows(index + count - 1)} />
            <p aria-live="polite">{editor.analysis().map(|_| t!("plan-number", number = index + 1, count = count))}</p>
            <Button label={t!("plan-next")} icon="step-on" class="bare" enabled={count > 1} on_press={shows(index + 1)} />
            <Button label={t!("plan-close")} icon="close" class="bare" on_press={editor.does(Action::ShowPlan(None))} />
        </div>
    }
}

fn plan_count(analysis: &Analysis) -> Text {
    let par = analysis.par;
    let count = analysis.plans.len();
    match analysis.plan_count {
        _ if !analysis.is_par_proven => t!("report-unproven", par = par),
        PlanCount::Exact => t!("report-plans", par = par, count = count),
        PlanCount::AtLeast => t!("report-plans-at-least", par = par, count = count),
        PlanCount::MoreThanListed => t!("report-plans-more", par = par, count = count),
    }
}

fn needs(analysis: &Analysis, is_working: bool) -> Text {
    let need = |idea| {
        let name = words::idea_name(idea);
        match analysis.need(idea) {
            Need::No | Need::Unknown => None,
            Need::Worth(points) => Some(t!("need-worth", idea = name, points = points)),
            Need::WorthAtLeast(points) => {
                Some(t!("need-worth-at-least", idea = name, points = points))
            }
            Need::ToGetOut => Some(t!("need-to-get-out", idea = name)),
        }
    };
    let needed = words::list(Idea::ALL.into_iter().filter_map(need).collect());
    let needed = needed.map(|ideas| t!("report-needs", ideas = ideas));
    if Idea::ALL.iter().all(|&idea| analysis.need(idea) != Need::Unknown) {
        return needed.unwrap_or_else(|| t!("report-needs-nothing"));
    }
    needed.unwrap_or_default().then(if is_working {
        t!("hint-searching")
    } else {
        t!("report-needs-unknown")
    })
}
