//! The map editor: text, with a live picture beside it.

mod paint;
mod problems;
mod shelf;
mod state;

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::{
    shelf::Shelf,
    state::{Action, State},
};
use super::{
    address::{self, Mode, Source},
    game::Share,
    platform::{self, Target, fields, files, saves, use_event, use_model, use_value},
    solving::{Question, use_solver},
    widgets::{
        Button, Dialog, file_button, group, mode_choice, notify, sentence, top_bar,
        trap_rule_choice,
    },
};
use crate::{
    labyrinth::{
        Game, Map, Puzzle, Route,
        text::{Fault, MAX_BYTES},
    },
    saves::{CURRENT, Draft, OwnMap},
};

/// The solver starts once the map has stood still for this long.
const TYPING_PAUSE_MS: u32 = 250;
const EXAMPLE: &str = "Type or paste a map, such as\n\n#######\no $ T #\n# ##! _\n#######";

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Share,
    Shelf,
}

/// Goes to the editor with this puzzle in it.
pub fn open(puzzle: &Puzzle) {
    replace_draft(OwnMap { text: puzzle.map.to_string(), trap_rule: puzzle.trap_rule });
    platform::go_to(address::EDITOR);
}

fn replace_draft(map: OwnMap) {
    if let Some(name) = saves().replace_draft(map) {
        notify(format!("What you were working on is in My maps, as “{name}”."));
    }
}

#[component]
pub fn Editor() -> Html {
    let (state, act) = use_draft();
    let state = state.borrow();
    let (mode, set_mode) = use_value(|| Mode::Manual);
    let (panel, show) = use_value(|| None::<Panel>);
    let text_area = use_node_ref();
    let trap_rule = state.trap_rule;
    let on_file_text = act.reform(move |text| Action::Open(OwnMap { text, trap_rule }));
    let on_file =
        Callback::from(move |file| files::read_text(file, MAX_BYTES, on_file_text.clone()));
    use_dropped_file(on_file.clone());

    let puzzle = state.puzzle();
    let question = puzzle.clone().map(|puzzle| Question { puzzle, moves: Route::default() });
    let solving = use_solver(question, TYPING_PAUSE_MS);
    let par_line = puzzle.as_ref().map(|_| solving.par_line(solving.par())).unwrap_or_default();
    let on_play = {
        let puzzle = puzzle.clone();
        move |()| {
            puzzle.iter().for_each(|puzzle| platform::go_to(&Source::of(puzzle.clone()).href(mode)))
        }
    };
    let play = Button::new("Play", on_play.into()).icon("play").primary().test_id("play");

    let opener =
        |label, icon, panel| Button::sending(label, &show, Some(panel)).icon(icon).class("shrinks");
    let tools = [
        Button::sending("Undo", &act, Action::Undo).icon("undo").bare().enabled(state.can_undo()),
        Button::sending("Redo", &act, Action::Redo).icon("redo").bare().enabled(state.can_redo()),
        opener("My maps", "keep", Panel::Shelf),
        opener("Share", "share", Panel::Share).enabled(puzzle.is_some()),
    ];
    let on_close = show.reform(|()| None);
    let dialog = match (panel, &puzzle) {
        (Some(Panel::Share), Some(puzzle)) => {
            Some(("Share", html! { <Share game={Game::new(puzzle)} /> }))
        }
        (Some(Panel::Shelf), _) => {
            let close = on_close.clone();
            let on_open = act.reform(move |map| {
                close.emit(());
                Action::Open(map)
            });
            Some(("My maps", html! { <Shelf draft={state.draft().map} {on_open} /> }))
        }
        _ => None,
    };
    let options = vec![
        trap_rule_choice(trap_rule, &act.reform(Action::SetTrapRule)),
        mode_choice(Some(mode), &set_mode),
    ];
    html! {
        <main class="editor">
            {top_bar("Editor", address::HOME, tools.map(Button::html).into())}
            {paint::picture(&state, par_line, &act)}
            {writing(&state, &text_area, on_file, &act)}
            {group("options", options)}
            {group("start", vec![play.enabled(puzzle.is_some()).html()])}
            if let Some((title, content)) = dialog { <Dialog {title} {on_close}>{content}</Dialog> }
        </main>
    }
}

/// The text area, its problems, and files in and out.
fn writing(
    state: &State,
    text_area: &NodeRef,
    on_file: Callback<web_sys::File>,
    act: &Callback<Action>,
) -> Html {
    let unchanged = state.text.clone();
    let on_text = act.reform(move |typed: Option<String>| {
        Action::Type(typed.unwrap_or_else(|| {
            notify(format!("{} Your draft is unchanged.", sentence(&Fault::TooMuchText)));
            unchanged.to_string()
        }))
    });
    let (oninput, onpaste) = fields::limited(MAX_BYTES, &on_text);
    let (map, text) = (state.reading.map.clone(), state.text.clone());
    let on_download = move |()| {
        files::download("map.txt", &map.as_ref().map_or_else(|| text.to_string(), Map::to_string))
    };
    let download = Button::new("Download", on_download.into())
        .icon("download")
        .enabled(!state.text.is_empty());
    let reading = if state.text.is_empty() { &Default::default() } else { &state.reading };
    html! {
        <section class="writing">
            <label for="map-text">{"Map text"}<code>{"o _ # $ ! T"}</code></label>
            <textarea id="map-text" ref={text_area} data-testid="map-text" aria-describedby="map-problems"
                value={AttrValue::from(state.text.clone())} placeholder={EXAMPLE} {oninput} {onpaste}
                wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off" />
            {problems::problems(reading, text_area)}
            {group("actions", vec![file_button("Open file", on_file), download.html()])}
        </section>
    }
}

/// The editor's state, saved at every change and kept in step with other tabs.
#[hook]
fn use_draft() -> (Rc<RefCell<State>>, Callback<Action>) {
    let resume = || State::new(saves().load(CURRENT).unwrap_or_default());
    let (state, act) = use_model(resume, |state, action| {
        if let Action::Open(map) = &action {
            replace_draft(map.clone());
        }
        let is_own = !matches!(action, Action::Follow(_));
        state.apply(action);
        if is_own {
            saves().save(CURRENT, &state.draft());
        }
    });
    let follow = act.reform(Action::Follow);
    use_event(Target::Window, "storage", move |_| {
        saves().load::<Draft>(CURRENT).into_iter().for_each(|draft| follow.emit(draft))
    });
    (state, act)
}

/// A file dropped anywhere on the page, which the browser would otherwise leave the page to show.
#[hook]
fn use_dropped_file(on_file: Callback<web_sys::File>) {
    use_event(Target::Window, "dragover", Event::prevent_default);
    use_event(Target::Window, "drop", move |event| {
        let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(file) = dropped.and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            on_file.emit(file);
        }
    });
}
