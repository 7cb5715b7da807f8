//! The map editor: text, with a live picture beside it.

mod problems;
mod state;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::state::{Action, State};
use super::{
    address::{self, Mode, Source},
    board::{Board, Scene},
    game::Share,
    platform::{self, Target, fields, files, saves, use_event, use_model},
    solving::{Question, use_solver},
    widgets::{
        Button, Dialog, file_button, group, mode_choice, notify, paragraph, sentence, top_bar,
        trap_rule_choice,
    },
};
use crate::{
    labyrinth::{
        Game, Map, Route,
        text::{Fault, MAX_BYTES},
    },
    saves::CURRENT,
};

/// The solver starts once the map has stood still for this long.
const TYPING_PAUSE_MS: u32 = 250;
const EXAMPLE: &str = "Type or paste a map, such as\n\n#######\no $ T #\n# ##! _\n#######";

#[component]
pub fn Editor() -> Html {
    let resume = || State::new(saves().load(CURRENT).unwrap_or_default());
    let (state, act) = use_model(resume, |state, action| {
        state.apply(action);
        saves().save(CURRENT, &state.draft());
    });
    let state = state.borrow();
    let mode = use_state(|| Mode::Manual);
    let is_sharing = use_state(|| false);
    let text_area = use_node_ref();
    let redraw = use_force_update();

    let on_file_text = act.reform(Action::Replace);
    let on_file =
        Callback::from(move |file| files::read_text(file, MAX_BYTES, on_file_text.clone()));
    use_dropped_file(on_file.clone());
    let on_type = act.reform(Action::Type);
    let on_text = Callback::from(move |typed| match typed {
        Some(text) => on_type.emit(text),
        None => {
            notify(format!("{} Your draft is unchanged.", sentence(&Fault::TooMuchText)));
            redraw.force_update();
        }
    });
    let (oninput, onpaste) = fields::limited(MAX_BYTES, &on_text);

    let puzzle = state.puzzle();
    let solving = use_solver(
        puzzle.clone().map(|puzzle| Question { puzzle, moves: Route::default() }),
        TYPING_PAUSE_MS,
    );
    let par_line = puzzle.as_ref().map(|_| solving.par_line(solving.par())).unwrap_or_default();
    let on_play = {
        let (puzzle, mode) = (puzzle.clone(), *mode);
        move |()| {
            puzzle.iter().for_each(|puzzle| platform::go_to(&Source::of(puzzle.clone()).href(mode)))
        }
    };
    let on_download = {
        let (map, text) = (state.reading.map.clone(), state.text.clone());
        move |()| {
            files::download(
                "map.txt",
                &map.as_ref().map_or_else(|| text.to_string(), Map::to_string),
            )
        }
    };
    let share = is_sharing.setter().to_callback();
    let tools = vec![
        Button::new("Undo", act.reform(|()| Action::Undo))
            .icon("undo")
            .bare()
            .enabled(state.can_undo())
            .html(),
        Button::new("Redo", act.reform(|()| Action::Redo))
            .icon("redo")
            .bare()
            .enabled(state.can_redo())
            .html(),
        Button::new("Share", share.reform(|()| true))
            .icon("share")
            .class("shrinks")
            .enabled(puzzle.is_some())
            .html(),
    ];
    let file_tools = vec![
        file_button("Open file", on_file),
        Button::new("Download", on_download.into())
            .icon("download")
            .enabled(!state.text.is_empty())
            .html(),
    ];
    let picture = match &state.reading.sketch {
        Some(grid) => html! { <Board scene={Scene::of_grid(grid)} /> },
        None => {
            let standard = act.reform(|()| Action::Replace(Map::standard().to_string()));
            group(
                "blank",
                vec![
                    paragraph("quiet", "Your map appears here."),
                    Button::new("Start from the standard map", standard).html(),
                ],
            )
        }
    };
    let options = vec![
        trap_rule_choice(state.trap_rule, &act.reform(Action::SetTrapRule)),
        mode_choice(Some(*mode), &mode.setter().to_callback()),
    ];
    let play = Button::new("Play", on_play.into())
        .icon("play")
        .primary()
        .test_id("play")
        .enabled(puzzle.is_some());
    let reading = if state.text.is_empty() { &Default::default() } else { &state.reading };
    html! {
        <main class="editor">
            {top_bar("Your own map", address::HOME, tools)}
            <section class="writing">
                <label for="map-text">{"Map text"}<code>{"o _ # $ ! T"}</code></label>
                <textarea id="map-text" ref={&text_area} data-testid="map-text" aria-describedby="map-problems"
                    value={AttrValue::from(state.text.clone())} placeholder={EXAMPLE} {oninput} {onpaste}
                    wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off" />
                {problems::problems(reading, &text_area)}
                {group("actions", file_tools)}
            </section>
            {group("picture", vec![picture, par_line])}
            {group("options", options)}
            {group("start", vec![play.html()])}
            if let Some(puzzle) = puzzle.filter(|_| *is_sharing) {
                <Dialog title="Share" on_close={share.reform(|()| false)}><Share game={Game::new(&puzzle)} /></Dialog>
            }
        </main>
    }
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
