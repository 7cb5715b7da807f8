//! The Labyrinth's screen: one puzzle, played by hand or by the CPU.

mod feedback;
mod help;
mod manual;
mod outcome;
mod replay;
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
    outcome::Outcome, session::Action, stage::Stage, type_moves::TypeMoves,
    use_session::use_session,
};
use super::{
    address::{Mode, Source},
    platform,
    widgets::{Button, Dialog, mode_choice, paragraph, top_bar},
};
use crate::labyrinth::cpu::Walker;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
    pub mode: Mode,
    /// The page was loaded on this screen.
    pub reloaded: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Help,
    Share,
    TypeMoves,
}

#[component]
pub fn GameScreen(Props { source, mode, reloaded }: &Props) -> Html {
    let stage = use_memo((), |()| Stage::of(source));
    let is_by_hand = *mode == Mode::Manual && stage.shared.is_none();
    let (session, act) = use_session(&stage, *reloaded, is_by_hand);
    let session = session.borrow();
    let walked = use_memo(*mode, |mode| match mode {
        Mode::Walker(walker) => {
            Some(walker.play(&stage.puzzle)).map(|(game, gave_up)| (Rc::new(game), gave_up))
        }
        Mode::Manual => None,
    });
    let panel = use_state(|| None::<Panel>);
    let typed_moves = use_state(AttrValue::default);
    let show = panel.setter().to_callback();
    let opener =
        |label, icon, panel| Button::new(label, show.reform(move |()| Some(panel))).icon(icon);
    let on_mode = {
        let source = stage.source.clone();
        Callback::from(move |mode| platform::go_to(&source.href(mode)))
    };
    let try_it =
        Button::new("Play it yourself", on_mode.reform(|()| Mode::Manual)).icon("manual").primary();

    let outcome = if let Some((game, gave_up)) = &*walked {
        let mut remarks: Vec<_> =
            gave_up.iter().map(|reason| paragraph("warning", &format!("It {reason}."))).collect();
        if let Mode::Walker(Walker::Random { seed }) = mode {
            remarks.push(paragraph(
                "quiet",
                &format!("Seed {seed}. Choose Random again for another run."),
            ));
        }
        let headline =
            format!("{} {}", mode.label(), if game.escaped() { "got out" } else { "gave up" });
        Some(Outcome {
            game: game.clone(),
            headline,
            remarks,
            actions: vec![try_it],
            autoplay: true,
        })
    } else if let Some(game) = &stage.shared {
        let headline =
            if game.escaped() { "This route gets out" } else { "This route stops short" }
                .to_owned();
        Some(Outcome {
            game: game.clone(),
            headline,
            remarks: Vec::new(),
            actions: vec![try_it],
            autoplay: true,
        })
    } else {
        session.game.escaped().then(|| Outcome {
            game: Rc::new(session.game.clone()),
            headline: "You got out!".to_owned(),
            remarks: Vec::new(),
            actions: vec![
                manual::button("Play again", "restart", Action::Restart, &act).primary(),
                manual::button("Undo", "undo", Action::Undo, &act),
            ],
            autoplay: false,
        })
    };

    let shown = outcome.as_ref().map_or(&session.game, |outcome| &outcome.game);
    let dialog = panel.map(|panel| {
        let (title, content) = match panel {
            Panel::Help => ("How to play", help::help(stage.puzzle.trap_rule)),
            Panel::Share => ("Share", html! { <Share game={shown.clone()} /> }),
            Panel::TypeMoves => {
                let (act, show) = (act.clone(), show.clone());
                let on_play = Callback::from(move |action| {
                    act.emit(action);
                    show.emit(None);
                });
                ("Type moves", html! { <TypeMoves game={shown.clone()} text={typed_moves.clone()} {on_play} /> })
            }
        };
        html! { <Dialog {title} on_close={show.reform(|()| None)}>{content}</Dialog> }
    });
    let tools = vec![
        opener("Rules", "help", Panel::Help).class("shrinks").html(),
        opener("Share", "share", Panel::Share).class("shrinks").html(),
    ];
    html! {
        <main class={classes!("game", if outcome.is_some() { "ended" } else { "playing" })}>
            {top_bar(&stage.title, stage.back, tools)}
            {mode_choice(Some(*mode).filter(|_| stage.shared.is_none()), &on_mode)}
            {match outcome {
                Some(outcome) => outcome.html(),
                None => manual::view(&session, &act, vec![opener("Moves", "keyboard", Panel::TypeMoves).tooltip("Type or paste moves")]),
            }}
            {dialog}
        </main>
    }
}
