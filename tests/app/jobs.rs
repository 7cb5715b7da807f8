//! Workers that are slow, silent or stopped.

use snake_labyrinth::app::{
    editor::Habits,
    jobs::{
        Progress,
        task::{Action, Activity, Task},
    },
    play::{self, TaskKind},
    route_search::Par,
};

use super::{desk::Desk, tab::*};

fn reply(task: &Task, progress: Option<Progress>) -> Action {
    Action::Reply(task.order().unwrap().job, progress)
}

#[test]
fn a_worker_that_never_starts_can_be_stopped_and_is_given_up_on() {
    let tab = Tab::new();
    let mut play = tab.visit("#/standard/coins");
    let task = play.task(TaskKind::Par).unwrap().clone();
    let mut after = |action| {
        tab.act(&mut play, play::Action::Task(TaskKind::Par, action));
        (play.advisor.par(), play.task(TaskKind::Par).unwrap().patience_ms().is_some())
    };
    assert_eq!(after(Action::Stop), (Par::NoneFound, false));
    assert_eq!(after(Action::SearchLonger), (Par::Searching, true));
    assert_eq!(after(reply(&task, None)), (Par::Failed, false));
    assert_eq!(after(Action::Retry), (Par::Searching, true));
    assert_eq!(after(reply(&task, Some(Progress::STARTED))), (Par::Searching, false));
}

#[test]
fn a_report_that_crosses_a_stop_does_not_undo_it() {
    let mut task = Tab::new().visit("#/standard/coins").task(TaskKind::Par).unwrap().clone();
    let report = reply(&task, Some(Progress::STARTED));
    task.apply(Action::Stop);
    task.apply(report);
    assert_eq!(task.activity(), Activity::Resting);
}

#[test]
fn the_habits_are_scored_on_small_maps_only() {
    let large = format!("o_{}\n", "#".repeat(200)) + &"#\n".repeat(20);
    for (text, habits) in [(DETOUR, Habits::Waiting), (&large, Habits::GivenUp)] {
        let mut desk = Desk::with_text(text);
        desk.solve();
        assert_eq!(desk.editor.habits(), habits);
    }
}
