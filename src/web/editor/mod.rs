//! The map editor: text, with a live picture beside it.

mod bin;
mod chooser;
mod pack_maker;
mod picture;
mod problems;
mod report;
mod shelf;
mod toolbar;
mod writing;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use self::{
    chooser::Chooser, picture::Picture, report::Report, shelf::ShelfView, writing::Writing,
};
use super::{
    board::Printout,
    i18n::Text,
    platform::{self, Target, navigation, use_event, use_kept_focus},
    screen::{Handle, use_keymap, use_screen},
    solver::TaskWorker,
    widgets::{
        Button, Dialog, Notifier, ParLine, Share, TopBar, TrapRuleChoice, open_file, use_notifier,
    },
};
use crate::{
    app::{
        address::{self, Address, EditorPage},
        editor::{Action, Editor, Event, Place},
    },
    grid::{Cell, Position},
    labyrinth::text::MAX_BYTES,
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
    use_dropped_file(editor.sends(Action::OpenFile));
    use_address(&editor);
    use_kept_focus(&["dialog .close", ".editor .board", ".editor h1"]);
    let spotlight = use_state(|| None::<(Position, usize)>);
    let (shown, show) = (*spotlight, spotlight.setter());
    let on_show = move |at| show.set(Some((at, shown.map_or(0, |(_, serial)| serial + 1))));

    let (open, packed) = (&editor.open, editor.open.packed());
    let is_pack = open.contents().only().is_none();
    let subtitle = html! {
        <p>
            if editor.place == Place::Waiting { <span class="warning">{t!("editor-not-saved")}</span> }
            {Text::verbatim(open.map().name.clone())}
        </p>
    };
    html! {
        <main class="editor">
            <TopBar title={t!("editor")} back={address::HOME} {subtitle}>
                <Button label={t!("undo")} icon="undo" class="bare" enabled={open.can_undo()} on_press={editor.does(Action::Undo)} />
                <Button label={t!("redo")} icon="redo" class="bare" enabled={open.can_redo()} on_press={editor.does(Action::Redo)} />
                <Button label={t!("shelf")} icon="keep" class="shrinks" on_press={editor.does(Action::ShowShelf(true))} />
                <Button label={t!("share")} icon="share" class="shrinks" enabled={packed.is_some()} on_press={editor.does(Action::ShowShare(true))} />
            </TopBar>
            if editor.place == Place::Binned {
                <p class="whereabouts">{t!("editor-in-bin")}<Button label={t!("bin-restore")} icon="undo" on_press={editor.does(Action::Restore)} /></p>
            } else if editor.place == Place::Deleted {
                <p class="whereabouts">{t!("editor-deleted")}<Button label={t!("bin-restore")} icon="undo" on_press={editor.does(Action::Restore)} /></p>
            } else if editor.place == Place::Missing {
                <p class="whereabouts">{t!("editor-missing")}</p>
            }
            if is_pack { <Chooser editor={editor.clone()} /> } else { <Picture editor={editor.clone()} spotlight={shown} /> }
            if let Some(grid) = open.reading().and_then(|reading| reading.sketch.clone()) { <Printout {grid} /> }
            <Writing editor={editor.clone()} {on_show} />
            if editor.search.is_some() { <Report editor={editor.clone()} /> }
            <div class="options">
                <TrapRuleChoice current={open.map().trap_rule} on_choose={editor.sends(Action::SetTrapRule)} />
            </div>
            <div class="start">
                if let Some(search) = &editor.search { <ParLine par={search.par()} task={search.task.clone()} on_action={editor.sends(Action::Search)} /> }
                <Button label={if is_pack { t!("editor-play-pack") } else { t!("play") }} icon="play" class="primary" test_id="play" enabled={is_pack || packed.is_some()} on_press={editor.does(Action::Play)} />
            </div>
            if let Some(map) = packed.filter(|_| editor.shows_share) {
                <Dialog title={t!("share")} on_close={editor.does(Action::ShowShare(false))}><Share {map} /></Dialog>
            } else if editor.shelf.is_some() {
                <Dialog title={t!("shelf")} on_close={editor.does(Action::ShowShelf(false))}><ShelfView editor={editor.clone()} /></Dialog>
            }
            <TaskWorker task={editor.search.as_ref().map(|search| search.task.clone())} on_action={editor.sends(Action::Search)} delay_ms={TYPING_PAUSE_MS} />
        </main>
    }
}

/// It listens for itself, because a new prop could come after the next key and undo it.
#[hook]
fn use_address(editor: &Handle<Editor>) {
    let (href, show) = (editor.href(), editor.sends(Action::Show));
    use_effect_with((), move |()| navigation::replace_address(&href));
    use_event(Target::Window, "hashchange", move |_| {
        if let Address::Editor(page) = Address::parse(&navigation::fragment(), platform::today()) {
            show.emit(page);
        }
    });
}

fn typed(event: &web_sys::Event) -> String {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().value()
}

fn on_event(event: &Event, notifier: &Notifier) {
    notifier.say(match event {
        Event::GoTo(href) => return navigation::go_to(href),
        Event::At { href, is_new_step: true } => return navigation::push_address(href),
        Event::At { href, is_new_step: false } => return navigation::replace_address(href),
        Event::StartedAnother => return notifier.confirm(t!("editor-started-another")),
        Event::TooManyLines => t!("editor-too-many-lines").then(t!("editor-unchanged")),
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
