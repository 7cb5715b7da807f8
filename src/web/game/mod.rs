//! The Labyrinth's screen: one puzzle, played by hand or watched.

mod compare;
mod feedback;
mod help;
mod outcome;
mod panels;
mod playing;
mod replay;
mod stats;
mod type_moves;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    outcome::Outcome,
    panels::{PanelButton, Panels},
    playing::Playing,
};
use super::{
    platform::{self, Worker},
    screen::{Handle, use_keymap, use_screen},
    search::Solver,
    widgets::{Button, MessageScreen, ModeChoice, Notifier, TopBar},
    words,
};
use crate::{
    app::{
        address::{self, Mode, Source},
        jobs::{GeneratedMaze, Request},
        play::{Action, Arrival, Event, Panel, Phase, Play, Stage},
    },
    grid::Cell,
    labyrinth::{Puzzle, TrapRule},
};

/// For every part of the screen.
#[derive(PartialEq, Properties)]
pub struct Props {
    play: Handle<Play>,
}

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub source: Source,
    pub mode: Mode,
    pub arrival: Arrival,
}

enum Loading {
    Generating,
    Failed,
    Ready(Rc<Stage>),
}

/// A generated maze comes from the worker; any other is there at once.
#[component]
pub fn GameScreen(ScreenProps { source, mode, arrival }: &ScreenProps) -> Html {
    let ready = |stage| Loading::Ready(Rc::new(stage));
    let loading = use_state(|| Stage::new(source, None).map_or(Loading::Generating, ready));
    let (set_loading, source) = (loading.setter(), source.clone());
    let recipe = source.recipe().filter(|_| matches!(*loading, Loading::Generating));
    use_effect_with(recipe, move |recipe| {
        let on_maze = Callback::from(move |maze: Option<GeneratedMaze>| {
            set_loading.set(Stage::new(&source, maze.as_ref()).map_or(Loading::Failed, ready))
        });
        let generate =
            |(difficulty, seed)| Worker::start(&Request::Generate { difficulty, seed }, on_maze);
        let worker = recipe.and_then(generate);
        || drop(worker)
    });
    match &*loading {
        Loading::Ready(stage) => {
            html! { <PlayScreen stage={stage.clone()} mode={*mode} arrival={*arrival} /> }
        }
        Loading::Generating => html! {
            <MessageScreen title="Making your maze…"><Button label="Back" href={address::HOME} /></MessageScreen>
        },
        Loading::Failed => html! {
            <MessageScreen title="No maze" text="The maze maker did not answer. The game may have been updated since this tab was opened.">
                <Button label="Reload" class="primary" on_press={|()| platform::reload()} />
                <Button label="Back" href={address::HOME} />
            </MessageScreen>
        },
    }
}

#[derive(PartialEq, Properties)]
struct PlayProps {
    stage: Rc<Stage>,
    mode: Mode,
    arrival: Arrival,
}

#[component]
fn PlayScreen(PlayProps { stage, mode, arrival }: &PlayProps) -> Html {
    let play = use_screen(|context| Play::open(stage.clone(), *mode, *arrival, context), on_event);
    use_keymap(&play, Play::respond);
    let show = play.sends(Action::Show);
    use_effect_with(*mode, move |mode| show.emit(*mode));

    let is_playing = matches!(play.phase, Phase::Playing { .. });
    html! {
        <main class={classes!("game", if is_playing { "playing" } else { "ended" })}>
            <TopBar title={title(stage)} subtitle={trap_rule(&stage.puzzle)} back={play.back}>
                <PanelButton play={play.clone()} panel={Panel::Rules} class="shrinks" />
                <Button label="Edit" icon="edit" class="shrinks" tooltip="Open in the editor" on_press={play.does(Action::Edit)} />
                <PanelButton play={play.clone()} panel={Panel::Share} class="shrinks" />
            </TopBar>
            <ModeChoice current={stage.shared.is_none().then(|| play.mode())} on_choose={play.sends(Action::Choose)} />
            if is_playing { <Playing play={play.clone()} /> } else { <Outcome play={play.clone()} /> }
            <Panels play={play.clone()} />
            <Solver search={play.search.clone()} on_action={play.sends(Action::Search)} />
            <Solver search={play.hint_search.clone()} on_action={play.sends(Action::HintSearch)} />
        </main>
    }
}

fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::GoTo(href) => platform::go_to(href),
        Event::DraftFiled(filed) => notifier.say(&words::draft_filed(filed)),
        Event::GotOut => platform::steering_has_ended(),
        _ => {}
    }
}

fn title(stage: &Stage) -> String {
    match (&stage.source, &stage.rival) {
        (_, Some(rival)) => format!("Beat {}", rival.score()),
        (Source::Standard(_), _) => "Standard map".to_owned(),
        (Source::Level(level), _) => format!("{}. {}", level.number(), level.name),
        (Source::Daily(day), _) => format!("Daily {day}"),
        (Source::Endless(difficulty, _), _) => {
            format!("Endless: {}", words::difficulty(*difficulty).to_ascii_lowercase())
        }
        (Source::Link { .. }, _) if stage.shared.is_some() => "Shared route".to_owned(),
        (Source::Link { .. }, _) => "Custom map".to_owned(),
    }
}

fn trap_rule(puzzle: &Puzzle) -> Option<&'static str> {
    match puzzle.trap_rule {
        TrapRule::Coins => puzzle.map.grid().find(Cell::Trap).next().map(|_| "Traps halve coins"),
        TrapRule::Score => Some("Traps halve score"),
    }
}
