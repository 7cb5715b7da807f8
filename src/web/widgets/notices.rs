//! Messages that belong to no screen. Each stays long enough to be read twice.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Button, group, paragraph};
use crate::web::platform::use_guard;

const SHOWN_MS: u32 = 15_000;

thread_local! {
    static NOTICE: RefCell<Option<String>> = RefCell::default();
    static IS_DRAWN: Cell<bool> = const { Cell::new(true) };
    static ON_CHANGE: RefCell<Callback<()>> = RefCell::default();
}

pub fn notify(text: String) {
    // Two from one action, such as "cannot save" and "imported", are shown together.
    let unseen = NOTICE.take().filter(|_| !IS_DRAWN.get());
    IS_DRAWN.set(false);
    show(Some(unseen.map(|unseen| unseen + " ").unwrap_or_default() + &text));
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
    IS_DRAWN.set(true);
    let is_shown = notice.is_some();
    use_guard(notice.clone(), move || is_shown.then(|| Timeout::new(SHOWN_MS, || show(None))));
    let notice = notice.map(|text| {
        let dismiss = Button::new("Dismiss", Callback::from(|()| show(None))).icon("close").bare();
        group("notice", vec![paragraph("", &text), dismiss.html()])
    });
    html! { <div class="notices" role="alert">{notice}</div> }
}
