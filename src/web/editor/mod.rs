//! The map editor: text, with a live picture beside it.

mod chooser;
mod picture;
mod problems;
mod report;
mod shelf;
mod writing;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::{
    chooser::Chooser, picture::Picture, report::Report, shelf::ShelfView, writing::Writing,
};
use super::{
    platform::{self, Target, use_event},
    screen::{Handle, use_keymap, use_screen},
    search::Solver,
    widgets::{
        Button, Dialog, ModeChoice, Notifier, Share, TopBar, TrapRuleChoice, open_file,
        use_notifier,
    },
    words,
};
use crate::{
    app::{
        address,
        editor::{Action, Editor, Event, Panel},
    },
    labyrinth::text::MAX_BYTES,
};

/// The solver starts once the map has stood still for this long.
const TYPING_PAUSE_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct Props {
    editor: Handle<Editor>,
}

#[component]
pub fn EditorScreen() -> Html {
    let editor = use_screen(Editor::open, on_event);
    use_keymap(&editor, Editor::respond);
    use_dropped_file(editor.sends(Action::OpenFile));

    let (document, on_close) = (&editor.document, editor.does(Action::ClosePanel));
    let is_pack = document.contents().only().is_none();
    let subtitle = html! {
        <p>
            if !editor.is_stored { <span class="warning">{"Not saved"}</span> }
            if let Some((name, is_changed)) = &editor.origin {
                if *is_changed { <span>{"Changed"}</span> }
                <span>{name}</span>
            }
        </p>
    };
    html! {
        <main class="editor">
            <TopBar title="Editor" back={address::HOME} {subtitle}>
                <Button label="Undo" icon="undo" class="bare" enabled={document.can_undo()} on_press={editor.does(Action::Undo)} />
                <Button label="Redo" icon="redo" class="bare" enabled={document.can_redo()} on_press={editor.does(Action::Redo)} />
                <Button label="My maps" icon="keep" class="shrinks" on_press={editor.does(Action::Open(Panel::Shelf))} />
                <Button label="Share" icon="share" class="shrinks" enabled={editor.named.is_some()} on_press={editor.does(Action::Open(Panel::Share))} />
            </TopBar>
            if is_pack { <Chooser editor={editor.clone()} /> } else { <Picture editor={editor.clone()} /> }
            <Writing editor={editor.clone()} />
            if let Some(puzzle) = document.puzzle() { <Report editor={editor.clone()} {puzzle} /> }
            <div class="options">
                <TrapRuleChoice current={document.trap_rule()} on_choose={editor.sends(Action::SetTrapRule)} />
                <ModeChoice current={editor.mode} on_choose={editor.sends(Action::ChooseMode)} />
            </div>
            <div class="start">
                <Button label={if is_pack { "Play them as a pack" } else { "Play" }} icon="play" class="primary" test_id="play" enabled={is_pack || editor.named.is_some()} on_press={editor.does(Action::Play)} />
            </div>
            if let (Some(Panel::Share), Some(map)) = (editor.panel, editor.named.clone()) {
                <Dialog title="Share" {on_close}><Share {map} /></Dialog>
            } else if editor.panel == Some(Panel::Shelf) {
                <Dialog title="My maps" {on_close}><ShelfView editor={editor.clone()} /></Dialog>
            }
            <Solver task={editor.search.as_ref().map(|search| search.task.clone())} on_action={editor.sends(Action::Search)} delay_ms={TYPING_PAUSE_MS} />
        </main>
    }
}

fn on_event(event: &Event, notifier: &Notifier) {
    notifier.say(&match event {
        Event::GoTo(href) => return platform::go_to(href),
        Event::DraftFiled(filed) => words::draft_filed(filed),
        Event::Displaced(filed) => {
            format!("The editor is in use in another tab too. {}", words::draft_filed(filed))
        }
        Event::TooManyLines => "The text has more than the limit of 5,000 lines, and a map has at \
                                most 256 rows. Your draft is unchanged."
            .to_owned(),
        Event::NotRenamed => "Storage is full, so the map keeps its name for now.".to_owned(),
        Event::Shrunk { moved_doors, lost_items } => {
            let moved = moved_doors.iter().map(|&door| format!("moved the {}", words::cell(door)));
            let lost =
                (*lost_items > 0).then(|| format!("cut off {}", words::count(*lost_items, "item")));
            let changes: Vec<String> = moved.chain(lost).collect();
            format!("Shrinking the map {}. Undo puts it back.", changes.join(" and "))
        }
    });
}

/// A file dropped anywhere on the page, which the browser would otherwise leave the page to show.
#[hook]
fn use_dropped_file(on_text: Callback<String>) {
    let notifier = use_notifier();
    use_event(Target::Window, "dragover", web_sys::Event::prevent_default);
    use_event(Target::Window, "drop", move |event| {
        let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(file) = dropped.and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            open_file(file, MAX_BYTES, on_text.clone(), notifier.clone());
        }
    });
}
