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
    i18n::Text,
    platform::{Target, navigation, use_event},
    screen::{Handle, use_keymap, use_screen},
    solver::TaskWorker,
    widgets::{
        Button, Dialog, ModeChoice, Notifier, Share, TopBar, TrapRuleChoice, open_file,
        use_notifier,
    },
    words,
};
use crate::{
    app::{
        address,
        editor::{Action, Editor, Event, Origin, Panel},
    },
    grid::Cell,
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
            if !editor.is_stored { <span class="warning">{t!("editor-not-saved")}</span> }
            if let Some(Origin { name, is_changed }) = &editor.origin {
                if *is_changed { <span>{t!("editor-changed")}</span> }
                {Text::verbatim(name.clone())}
            }
        </p>
    };
    html! {
        <main class="editor">
            <TopBar title={t!("editor")} back={address::HOME} {subtitle}>
                <Button label={t!("undo")} icon="undo" class="bare" enabled={document.can_undo()} on_press={editor.does(Action::Undo)} />
                <Button label={t!("redo")} icon="redo" class="bare" enabled={document.can_redo()} on_press={editor.does(Action::Redo)} />
                <Button label={t!("shelf")} icon="keep" class="shrinks" on_press={editor.does(Action::Open(Panel::Shelf))} />
                <Button label={t!("share")} icon="share" class="shrinks" enabled={editor.named.is_some()} on_press={editor.does(Action::Open(Panel::Share))} />
            </TopBar>
            if is_pack { <Chooser editor={editor.clone()} /> } else { <Picture editor={editor.clone()} /> }
            <Writing editor={editor.clone()} />
            if editor.search.is_some() { <Report editor={editor.clone()} /> }
            <div class="options">
                <TrapRuleChoice current={document.trap_rule()} on_choose={editor.sends(Action::SetTrapRule)} />
                <ModeChoice current={editor.mode} on_choose={editor.sends(Action::ChooseMode)} />
            </div>
            <div class="start">
                <Button label={if is_pack { t!("editor-play-pack") } else { t!("play") }} icon="play" class="primary" test_id="play" enabled={is_pack || editor.named.is_some()} on_press={editor.does(Action::Play)} />
            </div>
            if let (Some(Panel::Share), Some(map)) = (editor.panel, editor.named.clone()) {
                <Dialog title={t!("share")} {on_close}><Share {map} /></Dialog>
            } else if editor.panel == Some(Panel::Shelf) {
                <Dialog title={t!("shelf")} {on_close}><ShelfView editor={editor.clone()} /></Dialog>
            }
            <TaskWorker task={editor.search.as_ref().map(|search| search.task.clone())} on_action={editor.sends(Action::Search)} delay_ms={TYPING_PAUSE_MS} />
        </main>
    }
}

fn on_event(event: &Event, notifier: &Notifier) {
    notifier.say(match event {
        Event::GoTo(href) => return navigation::go_to(href),
        Event::DraftFiled(filed) => words::draft_filed(filed),
        Event::Displaced(filed) => t!("editor-other-tab").then(words::draft_filed(filed)),
        Event::TooManyLines => t!("editor-too-many-lines").then(t!("draft-unchanged")),
        Event::NotRenamed => t!("shelf-not-renamed"),
        Event::Shrunk { moved_doors, lost_items } => {
            let moved = match moved_doors[..] {
                [] => Text::default(),
                [Cell::Start] => t!("shrunk-start"),
                [_] => t!("shrunk-exit"),
                _ => t!("shrunk-doors"),
            };
            let lost = (*lost_items > 0).then(|| t!("shrunk-items", count = lost_items));
            moved.then(lost.unwrap_or_default()).then(t!("shrunk-undo"))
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
            open_file(file.into(), MAX_BYTES, on_text.clone(), notifier.clone());
        }
    });
}
