//! Workers that are slow, silent or stopped.

use snake_labyrinth::app::{
    best_route::Par,
    jobs::{
        Progress,
        task::{Action, Activity, Task},
    },
    play,
    play::TaskKind,
};

use super::tab::*;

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
fn other_cores_join_only_a_search_that_goes_on() {
    let mut task = Tab::new().visit("#/standard/coins").task(TaskKind::Par).unwrap().clone();
    let mut after = |action: fn(&Task) -> Action| {
        task.apply(action(&task));
        ([1, 2, 16].map(|cores| task.assistance(cores).len()), task.progress_of_longer_search())
    };
    fn left(task: &Task, milliseconds: u32) -> Action {
        reply(task, Some(Progress { milliseconds_left: Some(milliseconds), ..Progress::STARTED }))
    }
    assert_eq!(after(|task| left(task, 1_900)), ([0, 0, 0], None));
    assert_eq!(after(|task| left(task, 1_700)), ([0, 1, 3], None));
    assert_eq!(after(|_| Action::Stop), ([0, 0, 0], None));
    assert_eq!(after(|_| Action::SearchLonger), ([0, 0, 0], Some(0)));
    assert_eq!(after(|task| left(task, 15_000)), ([0, 1, 3], Some(50)));
}

#[test]
fn a_level_is_reviewed_while_it_is_played_and_that_is_no_help_until_it_is_shown() {
    let tab = Tab::new();
    let mut play = tab.visit(LEVEL);
    tab.key_in(&mut play, LEVEL_SHORT);
    tab.answer_searches(&mut play);
    assert!(!play.saved_game.log().has_seen_help && play.viewer.mistakes().is_empty());
    tab.take(&mut play, play::NextStep::Review);
    assert!(play.saved_game.log().has_seen_help && play.viewer.shown_mistake().is_some());
    assert_eq!(tab.visit("#/standard/coins").task(TaskKind::Review), None);
}
