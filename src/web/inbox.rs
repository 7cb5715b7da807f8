//! Takes in the maps that are pasted or dropped on any screen.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    platform::{Target, clipboard, navigation, use_event},
    screen::{Handle, use_screen},
    widgets::{Notifier, open_files, use_notifier},
    words,
};
use crate::{
    app::{
        inbox,
        inbox::{Action, Event, Inbox},
    },
    formats::text::{Fault, MAX_BYTES},
};

#[hook]
pub fn use_inbox() -> Handle<Inbox> {
    use_screen(|_| Inbox, on_event)
}

/// Opens a pasted text if it is a whole map or pack, and returns whether it was.
pub fn offer_paste(inbox: &Handle<Inbox>, text: String) -> bool {
    let is_whole = inbox::is_whole(&text);
    if is_whole {
        inbox.act(Action::Paste(text));
    }
    is_whole
}

/// Listens for pastes outside any field, and for dropped files, which the browser would otherwise
/// leave the page to show. The component draws nothing.
#[component]
pub fn PageInbox() -> Html {
    let inbox = use_inbox();
    let notifier = use_notifier();
    let on_files = inbox.sends(Action::OpenFiles);
    let drop_notifier = notifier.clone();
    use_event(Target::Window, "dragover", web_sys::Event::prevent_default);
    use_event(Target::Window, "drop", move |event| {
        let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(files) =
            dropped.and_then(|data| data.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            open_files(&files, MAX_BYTES, on_files.clone(), drop_notifier.clone());
        }
    });
    use_event(Target::Window, "paste", move |event| {
        let Some(text) = clipboard::pasted(event).filter(|_| clipboard::is_for_page(event)) else {
            return;
        };
        if text.length() as usize > MAX_BYTES {
            notifier.say(words::problem(&Fault::TooMuchText.into()));
        } else if !offer_paste(&inbox, text.into()) {
            notifier.confirm(t!("inbox-not-a-map"));
        }
    });
    Html::default()
}

fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::NotText(name) => notifier.say(t!("file-not-text", name = name)),
        Event::EmptyFile(name) => notifier.say(t!("file-empty", name = name)),
        Event::AddedBesideOthers => notifier.confirm(t!("inbox-added")),
        Event::AlreadyThere => notifier.confirm(t!("inbox-already-there")),
        Event::AddedSeveral(count) => notifier.confirm(t!("inbox-added-several", count = count)),
        Event::GoTo(href) => navigation::go_to(href),
    }
}
