//! Takes in the maps and links that are pasted or dropped on any screen.

use js_sys::JsString;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    platform::{self, Target, clipboard, navigation, use_event},
    screen::{Handle, use_screen},
    widgets::{Button, Notifier, open_files, use_notifier},
    words,
};
use crate::{
    app::{
        address, inbox,
        inbox::{Action, Event, Inbox},
    },
    formats::text::{Fault, MAX_BYTES},
};

#[hook]
pub fn use_inbox(inbox: Inbox) -> Handle<Inbox> {
    use_screen(|_| inbox, on_event)
}

/// Opens a pasted text if it is a link or a whole map or pack, and returns whether it was.
pub fn offer_paste(inbox: &Handle<Inbox>, text: String) -> bool {
    let opens = inbox::opens(&text, platform::today());
    if opens {
        inbox.act(Action::Paste(text));
    }
    opens
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub inbox: Inbox,
}

/// Draws nothing. It listens for pastes and drops outside any field, and for dropped files, which
/// the browser would otherwise leave the page to show.
#[component]
pub fn PageInbox(props: &Props) -> Html {
    let inbox = use_inbox(props.inbox);
    let notifier = use_notifier();
    let on_text = use_paste(&inbox);
    let on_dropped_text = on_text.clone();
    use_event(Target::Window, "dragover", web_sys::Event::prevent_default);
    use_event(Target::Window, "drop", move |event| {
        let Some(dropped) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
        if let Some(files) = dropped.files().filter(|files| files.length() > 0) {
            event.prevent_default();
            open_files(&files, MAX_BYTES, inbox.sends(Action::OpenFiles), notifier.clone());
        } else if clipboard::is_for_page(event) {
            event.prevent_default();
            on_dropped_text.emit(clipboard::plain_text(dropped));
        }
    });
    use_event(Target::Window, "paste", move |event| {
        if let Some(text) = clipboard::pasted(event).filter(|_| clipboard::is_for_page(event)) {
            on_text.emit(text);
        }
    });
    Html::default()
}

/// Draws the button that pastes, since a phone has no key for that.
#[component]
pub fn PasteButton() -> Html {
    let inbox = use_inbox(Inbox::Board);
    let on_text = use_paste(&inbox);
    let notifier = use_notifier();
    let on_press = move |()| {
        let on_text = on_text.clone();
        let notifier = notifier.clone();
        spawn_local(async move {
            match clipboard::read().await.filter(|text| text.length() > 0) {
                Some(text) => on_text.emit(text),
                None => {
                    navigation::go_to(&address::editor(None));
                    notifier.say(t!("inbox-paste-by-hand"));
                }
            }
        });
    };
    html! { <Button label={t!("inbox-paste")} icon="paste" class="paste" test_id="paste" {on_press} /> }
}

#[hook]
fn use_paste(inbox: &Handle<Inbox>) -> Callback<JsString> {
    let notifier = use_notifier();
    let inbox = inbox.clone();
    Callback::from(move |text: JsString| {
        if text.length() as usize > MAX_BYTES {
            notifier.say(words::problem(&Fault::TooMuchText.into()));
        } else {
            inbox.act(Action::Paste(text.into()));
        }
    })
}

fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::NotText(name) => notifier.say(t!("file-not-text", name = name)),
        Event::EmptyFile(name) => notifier.say(t!("file-empty", name = name)),
        Event::NotAMap => notifier.say(t!("inbox-not-a-map")),
        Event::Warning(problem) => notifier.say(words::problem(problem)),
        Event::AddedBesideOthers => notifier.confirm(t!("inbox-added")),
        Event::AlreadyThere => notifier.confirm(t!("inbox-already-there")),
        Event::AddedSeveral(count) => notifier.confirm(t!("inbox-added-several", count = count)),
        Event::GoTo(href) => navigation::go_to(href),
    }
}
