//! What the solver makes of the map, for its designer.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    app::{
        editor::{Action, Editor, Unused},
        jobs::{HabitScores, Request},
        search::{Par, Search},
    },
    labyrinth::Puzzle,
    web::{
        i18n::Text,
        platform::{self, Worker},
        screen::Handle,
        search::ParLine,
        widgets::Button,
    },
};

/// The habits follow every tie, which on a large or open map takes more time and memory than this.
const MOST_HABIT_CELLS: usize = 2_500;
const HABIT_PATIENCE_MS: u32 = 3_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Handle<Editor>,
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, PartialEq)]
enum Habits {
    Waiting,
    Scored(HabitScores),
    GivenUp,
}

#[component]
pub fn Report(Props { editor, puzzle }: &Props) -> Html {
    let best = editor.best_game();
    let habits = use_habits(best.as_ref().map(|_| puzzle.clone()));
    let against_par = |par: i32, score: fn(HabitScores) -> Option<i32>| match habits {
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
            <ParLine par={editor.search.as_ref().map_or(Par::Searching, Search::par)} on_action={editor.sends(Action::Search)} />
            <Button label={t!("report-show-route")} icon="best" pressed={editor.shows_route} on_press={toggle_route} />
            if let Some(best) = best {
                <ul>
                    <li>{t!("report-shortest", outcome = against_par(best.score(), |scores| scores.shortest_route))}</li>
                    <li>{t!("report-nearest", outcome = against_par(best.score(), |scores| scores.nearest_coin))}</li>
                    <li>{left_over(&Unused::by(&best))}</li>
                </ul>
            }
        </section>
    }
}

#[hook]
fn use_habits(puzzle: Option<Puzzle>) -> Habits {
    let habits = use_state_eq(|| Habits::Waiting);
    let (now, set) = (*habits, Callback::from(move |next| habits.set(next)));
    let reset = set.clone();
    use_effect_with(puzzle.clone(), move |_| reset.emit(Habits::Waiting));
    use_effect_with(puzzle.filter(|_| now == Habits::Waiting), move |puzzle| {
        let start = |Puzzle { map, trap_rule }: &Puzzle| {
            let is_small = map.grid().size().area() <= MOST_HABIT_CELLS;
            let request = Request::ScoreHabits { map: map.to_string(), trap_rule: *trap_rule };
            let on_reply =
                set.reform(|scores: Option<_>| scores.map_or(Habits::GivenUp, Habits::Scored));
            let patience = if is_small { HABIT_PATIENCE_MS } else { 0 };
            (
                is_small.then(|| Worker::start(&request, on_reply)),
                Timeout::new(patience, move || set.emit(Habits::GivenUp)),
            )
        };
        let work = puzzle.as_ref().map(start);
        || drop(work)
    });
    now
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
