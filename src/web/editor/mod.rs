//! The map editor's screen shows a text, with a live picture beside it.
//!
//! `writing` holds the text and its `problems`. `picture` holds the board and its `toolbar`, and
//! gives way to `chooser` for a text of several maps. `report` shows the analysis. `shelf`, with
//! its `bin`, and `versions` fill the dialogs, and `clipboard` hears copy, cut and paste.

mod bin;
mod chooser;
mod clipboard;
mod picture;
mod problems;
mod report;
mod shelf;
mod toolbar;
mod versions;
mod writing;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::{
    chooser::Chooser, clipboard::use_clipboard, picture::Picture, report::Report, shelf::ShelfView,
    versions::VersionsView, writing::Writing,
};
use super::{
    board::Printout,
    i18n::Text,
    platform::{self, Target, navigation, sharing, use_event, use_kept_focus},
    screen::{Handle, use_keymap, use_screen},
    solver::TaskWorker,
    widgets::{
        Button, Dialog, HelpQuestion, NameField, Notifier, ParLine, Share, TopBar, TrapRuleChoice,
        download,
    },
    words,
};
use crate::{
    app::{
        address::{self, Address, EditorPage},
        editor::{self, Action, Editor, Event, Place},
    },
    grid::{Cell, Position},
};

/// The solver starts once the map has stood still for this long.
const TYPING_PAUSE_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct Props {
    editor: Handle<Editor>,
}

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    pub page: EditorPage,
}

#[component]
pub fn EditorScreen(ScreenProps { page }: &ScreenProps) -> Html {
    let editor = use_screen(|context| Editor::open(page, context), on_event);
    use_keymap(&editor, Editor::respond);
    use_clipboard(&editor);
    use_address(&editor);
    use_kept_focus(&["dialog .close", ".editor .board", ".editor h1"]);
    let spotlight = use_state(|| None::<(Position, usize)>);
    let shown = *spotlight;
    let show = spotlight.setter();
    let on_show = move |at| show.set(Some((at, shown.map_or(0, |(_, serial)| serial + 1))));
    // A paste may have been made far down the page, and the map that it opens is at the top.
    let forget = spotlight.setter();
    use_effect_with(editor.open.id.clone(), move |_| {
        forget.set(None);
        platform::scroll_to_top();
    });

    let open = &editor.open;
    html! {
        <main class={classes!("editor", editor.leads_with_text.then_some("text-first"))}>
            {top_bar(&editor)}
            {whereabouts(&editor)}
            if open.reading().is_some() { <Picture editor={editor.clone()} spotlight={shown} /> } else { <Chooser editor={editor.clone()} /> }
            if let Some(grid) = open.reading().and_then(|reading| reading.sketch.clone()) { <Printout {grid} /> }
            <Writing editor={editor.clone()} {on_show} />
            if editor.search.is_some() { <Report editor={editor.clone()} /> }
            if open.id.is_some() {
                <div class="options">
                    <TrapRuleChoice current={open.map().trap_rule} on_choose={editor.sends(Action::SetTrapRule)} />
                </div>
            }
            {bottom_bar(&editor)}
            {dialog(&editor)}
            <TaskWorker task={editor.search.as_ref().map(|search| search.task.clone())} on_action={editor.sends(Action::Search)} delay_ms={TYPING_PAUSE_MS} />
        </main>
    }
}

fn top_bar(editor: &Handle<Editor>) -> Html {
    let open = &editor.open;
    let name = html! {
        <>
            if open.id.is_some() { <NameField label={t!("map-name")} placeholder={t!("name-placeholder")} name={open.map().name.clone()} on_input={editor.sends(Action::Rename)} /> }
            if editor.place == Place::Waiting { <p><span class="warning">{t!("editor-not-saved")}</span></p> }
        </>
    };
    html! {
        <TopBar title={t!("editor")} back={address::HOME} subtitle={name}>
            <Button label={t!("undo")} icon="undo" class="bare" enabled={open.can_undo()} on_press={editor.does(Action::Undo)} />
            <Button label={t!("redo")} icon="redo" class="bare" enabled={open.can_redo()} on_press={editor.does(Action::Redo)} />
            // With a new key for each map, a double tap makes only one.
            <Button key={editor.href()} label={t!("new-map")} icon="new" class="shrinks" on_press={editor.does(Action::NewMap)} />
            <Button label={t!("shelf")} icon="keep" class="shrinks" on_press={editor.does(Action::ShowShelf)} />
        </TopBar>
    }
}

fn whereabouts(editor: &Handle<Editor>) -> Html {
    let (words, can_restore) = match editor.place {
        Place::Binned => (t!("editor-in-bin"), true),
        Place::Deleted => (t!("editor-deleted"), true),
        Place::Missing => (t!("editor-missing"), false),
        Place::Unwritten | Place::Stored | Place::Waiting => return Html::default(),
    };
    html! {
        <p class="whereabouts">
            {words}
            if can_restore { <Button label={t!("bin-restore")} icon="undo" on_press={editor.does(Action::Undelete)} /> }
        </p>
    }
}

fn bottom_bar(editor: &Handle<Editor>) -> Html {
    let is_pack = editor.open.reading().is_none();
    let is_good = editor.search.is_some();
    html! {
        <div class="start">
            if let Some(search) = &editor.search { <ParLine par={search.par()} task={search.task.clone()} on_action={editor.sends(Action::Search)} /> }
            <Button label={t!("versions")} icon="versions" class="shrinks" test_id="versions" enabled={editor.open.id.is_some()} on_press={editor.does(Action::ShowVersions)} />
            <Button label={t!("share")} icon="share" class="shrinks" enabled={is_good} on_press={editor.does(Action::ShowShare)} />
            <Button label={if is_pack { t!("editor-play-pack") } else { t!("play") }} icon="play" class="primary" test_id="play" enabled={is_pack || is_good} on_press={editor.does(Action::Play)} />
        </div>
    }
}

fn dialog(editor: &Handle<Editor>) -> Html {
    let (title, body) = match (&editor.dialog, editor.open.packed()) {
        (Some(editor::Dialog::Share), Some(map)) => (t!("share"), html! { <Share {map} /> }),
        (&Some(editor::Dialog::Help(stake)), _) => (
            t!("help-question"),
            html! { <HelpQuestion {stake} on_accept={editor.does(Action::AcceptHelp)} on_decline={editor.does(Action::CloseDialog)} /> },
        ),
        (Some(editor::Dialog::Shelf(_)), _) => {
            (t!("shelf"), html! { <ShelfView editor={editor.clone()} /> })
        }
        (Some(editor::Dialog::Versions(_)), _) => {
            (t!("versions-title"), html! { <VersionsView editor={editor.clone()} /> })
        }
        (Some(editor::Dialog::Share) | None, _) => return Html::default(),
    };
    html! { <Dialog {title} on_close={editor.does(Action::CloseDialog)}>{body}</Dialog> }
}

/// Keeps the editor and the address in step. The editor listens for changes itself, because a new
/// prop could come after the next key and undo that key's edit.
#[hook]
fn use_address(editor: &Handle<Editor>) {
    let href = editor.href();
    let show = editor.sends(Action::Show);
    use_effect_with((), move |()| navigation::replace_address(&href));
    use_event(Target::Window, "hashchange", move |_| {
        if let Address::Editor(page) = Address::parse(&navigation::fragment(), platform::today()) {
            show.emit(page);
        }
    });
}

fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::GoTo(href) => navigation::go_to(href),
        Event::At { href, is_new_step: true } => navigation::push_address(href),
        Event::At { href, is_new_step: false } => navigation::replace_address(href),
        Event::Downloaded { name, text } => download(&words::file_name(name), text),
        Event::Copied(rows) => {
            // If the browser refuses, the Paste button still works in this tab.
            let rows = rows.clone();
            spawn_local(async move { _ = sharing::copy(&rows).await });
        }
        Event::NothingToPaste => notifier.say(t!("editor-nothing-to-paste")),
        Event::DoorsKept => notifier.confirm(t!("editor-doors-kept")),
        Event::LeftOut(count) => notifier.say(t!("editor-left-out", count = count)),
        Event::Unwrapped => notifier.say(t!("editor-unwrapped")),
        Event::TooManyLines => {
            notifier.say(t!("editor-too-many-lines").then(t!("editor-unchanged")))
        }
        Event::Shrunk { moved_doors, lost_items } => notifier.say(shrunk(moved_doors, *lost_items)),
    }
}

fn shrunk(moved_doors: &[Cell], lost_items: usize) -> Text {
    let moved = match moved_doors {
        [] => Text::default(),
        [Cell::Start] => t!("shrunk-start"),
        [_] => t!("shrunk-exit"),
        _ => t!("shrunk-doors"),
    };
    let lost = (lost_items > 0).then(|| t!("shrunk-items", count = lost_items));
    moved.then(lost.unwrap_or_default()).then(t!("shrunk-undo"))
}
