//! The Labyrinth's screen: one puzzle, played by hand or by the CPU.

mod compare;
mod endings;
mod feedback;
mod help;
mod hint;
mod manual;
mod outcome;
mod panels;
mod replay;
mod rewards;
mod session;
mod share;
mod stage;
mod stats;
mod type_moves;
mod use_session;

use std::rc::Rc;

use yew::prelude::*;

pub use self::share::Share;
use self::{
    endings::Endings,
    hint::use_hint,
    panels::{Panel, use_panels},
    session::Action,
    stage::{Loading, Stage, use_stage},
    use_session::use_session,
};
use super::{
    address::{self, Mode, Source},
    editor,
    platform::{self, Target, keys, use_event},
    solving::{Par, Question, use_solver},
    widgets::{Button, message_screen, mode_choice, top_bar},
};
use crate::labyrinth::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
    pub mode: Mode,
    /// The page was loaded on this screen.
    pub reloaded: bool,
}

#[component]
pub fn GameScreen(Props { source, mode, reloaded }: &Props) -> Html {
    let way_home = Button::link("Back", address::HOME).html();
    match use_stage(source) {
        Loading::Ready(stage) => html! { <Table {stage} mode={*mode} reloaded={*reloaded} /> },
        Loading::Generating => message_screen("Making your maze…", "", way_home),
        Loading::Failed => message_screen(
            "No maze",
            "The maze maker stopped working. Reload to try again.",
            way_home,
        ),
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    stage: Rc<Stage>,
    mode: Mode,
    reloaded: bool,
}

#[component]
fn Table(TableProps { stage, mode, reloaded }: &TableProps) -> Html {
    let is_by_hand = *mode == Mode::Manual && stage.shared.is_none();
    let (session, act) = use_session(stage, *reloaded, is_by_hand);
    let session = session.borrow();
    let panels = use_panels();

    let needs_solver = stage.par.is_none() || *mode == Mode::Best || panels.is_open(Panel::Compare);
    let question =
        needs_solver.then(|| Question { puzzle: stage.puzzle.clone(), moves: Route::default() });
    let solving = use_solver(question, 0);
    let par = stage.par.map_or(solving.par(), Par::Proven);
    let walked = use_memo(*mode, |&mode| {
        let Mode::Walker(walker) = mode else { return None };
        let (game, gave_up) = walker.play(&stage.puzzle);
        Some((walker, Rc::new(game), gave_up))
    });
    let (hint, ask_for_hint) = use_hint(&session.game, &solving);
    let assist = act.clone();
    let on_hint = ask_for_hint.reform(move |()| assist.emit(Action::Assist));
    let (takes_hints, on_key) = (is_by_hand && !session.game.escaped(), on_hint.clone());
    use_event(Target::Window, "keydown", move |event| {
        let key = keys::for_game(event).filter(|key| takes_hints && keys::steering(key).is_none());
        if key.and_then(keys::letter) == Some('h') {
            on_key.emit(());
        }
    });

    let source = stage.source.clone();
    let on_mode = Callback::from(move |mode| platform::go_to(&source.href(mode)));
    let endings = Endings { stage, solving: &solving, par, on_mode: &on_mode };
    let outcome = match (&*walked, &stage.shared) {
        (Some((walker, game, gave_up)), _) => Some(endings.of_walker(*walker, game, *gave_up)),
        _ if *mode == Mode::Best => Some(endings.of_solver()),
        (_, Some(game)) => Some(endings.of_shared(game)),
        _ => session
            .game
            .escaped()
            .then(|| endings.of_player(&session, &act, panels.opener(Panel::Challenge))),
    };

    let shown = outcome.as_ref().map_or(&session.game, |outcome| &outcome.game);
    let dialog = panels.html(
        stage,
        if panels.is_open(Panel::TypeMoves) { &session.game } else { shown },
        &solving,
        &act,
        &on_mode,
    );

    let (puzzle, par_line) = (stage.puzzle.clone(), solving.par_line(par));
    let edit = Button::new("Edit", Callback::from(move |()| editor::open(&puzzle)))
        .icon("edit")
        .tooltip("Open in the editor");
    let bar_tools = [panels.opener(Panel::Help), edit, panels.opener(Panel::Share)]
        .map(|tool| tool.class("shrinks").html());
    html! {
        <main class={classes!("game", if outcome.is_some() { "ended" } else { "playing" })}>
            {top_bar(&stage.title, stage.back, bar_tools.into())}
            {mode_choice(Some(*mode).filter(|_| stage.shared.is_none()), &on_mode)}
            {match outcome {
                Some(outcome) => outcome.html(par_line, panels.opener(Panel::Compare)),
                None => {
                    let hint_button = Button::new("Hint", on_hint).icon("hint").tooltip("Hint (H)");
                    let tools = [hint_button, panels.opener(Panel::TypeMoves), panels.opener(Panel::Compare)];
                    manual::view(stage, &session, &act, hint, par_line, tools)
                }
            }}
            {dialog}
        </main>
    }
}
