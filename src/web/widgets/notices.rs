//! Messages that belong to no screen. Each stays long enough to be read twice.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Button, group, paragraph};
use crate::web::platform::use_guard;

const SHOWN_MS: u32 = 15_000;

thread_local! {
    static NOTICE: RefCell<Option<String>> = RefCell::default();
    static ON_CHANGE: RefCell<Callback<()>> = RefCell::default();
}

pub fn notify(text: String) {
    show(Some(text));
}

fn show(notice: Option<String>) {
    NOTICE.set(notice);
    ON_CHANGE.with_borrow(Callback::clone).emit(());
}

#[component]
pub fn Notices() -> Html {
    let redraw = use_force_update();
    ON_CHANGE.set(Callback::from(move |()| redraw.force_update()));
    let notice = NOTICE.with_borrow(Option::clone);
    let is_shown = notice.is_some();
    use_guard(notice.clone(), move || is_shown.then(|| Timeout::new(SHOWN_MS, || show(None))));
    let notice = notice.map(|text| {
        let dismiss = Button::new("Dismiss", Callback::from(|()| show(None))).icon("close").bare();
        group("notice", vec![paragraph("", &text), dismiss.html()])
    });
    html! { <div class="notices" role="alert">{notice}</div> }
}
