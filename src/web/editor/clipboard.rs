//! This module handles copy, cut and paste on the picture, by the keyboard or the browser's menu.

use yew::prelude::*;

use crate::{
    app::editor::{Action, Editor},
    formats::text::MAX_BYTES,
    web::{
        platform::{Target, clipboard, use_event},
        screen::Handle,
    },
};

/// The document hears a paste before the window, where the page's inbox takes what is left.
#[hook]
pub fn use_clipboard(editor: &Handle<Editor>) {
    let copier = |action: Action| {
        let editor = editor.clone();
        move |event: &Event| {
            let rows = editor.latest().selected_rows();
            if let Some(rows) = rows.filter(|_| clipboard::is_for_page(event)) {
                clipboard::answer(event, &rows);
                editor.act(action.clone());
            }
        }
    };
    use_event(Target::Document, "copy", copier(Action::Copy));
    use_event(Target::Document, "cut", copier(Action::Cut));
    let editor = editor.clone();
    use_event(Target::Document, "paste", move |event| {
        let pasted = clipboard::pasted(event).filter(|text| text.length() as usize <= MAX_BYTES);
        let text = pasted.filter(|_| clipboard::is_for_page(event)).map(String::from);
        if let Some(action) = text.and_then(|text| editor.latest().action_for_paste(text)) {
            event.prevent_default();
            editor.act(action);
        }
    });
}
