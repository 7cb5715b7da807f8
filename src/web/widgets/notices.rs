//! Notices, which are messages that lie over a screen. They stay long enough to be read twice, or
//! until the player leaves that screen.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Button, download_backup};
use crate::web::{
    i18n::Text,
    platform::{self, Target, navigation, use_event},
};

const SHOWN_MS: u32 = 15_000;
const BRIEF_MS: u32 = 3_000;
/// One action can bring several notices, such as "made room" and "imported".
const MOST_SHOWN: usize = 3;

#[derive(Clone, Default, PartialEq)]
struct Notices {
    texts: Vec<Text>,
    /// The texts were said at the address with this fragment.
    fragment: String,
    /// An open dialog covers the page, and so has to show the notices itself.
    is_in_dialog: bool,
    /// Something could not be saved. A warning is shown for as long as that is true.
    has_unsaved: bool,
}

enum Change {
    Add(Text),
    Remove(Text),
    Clear,
    FollowAddress,
    MoveToDialog(bool),
    Unsaved(bool),
}

impl Reducible for Notices {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut notices = Self::clone(&self);
        let fragment = navigation::fragment();
        if notices.fragment != fragment && matches!(change, Change::Add(_) | Change::FollowAddress)
        {
            notices.texts.clear();
            notices.fragment = fragment;
        }
        match change {
            Change::FollowAddress => {}
            Change::Add(text) => {
                notices.texts.retain(|shown| *shown != text);
                notices.texts.push(text);
                notices.texts.drain(..notices.texts.len().saturating_sub(MOST_SHOWN));
            }
            Change::Remove(text) => notices.texts.retain(|shown| *shown != text),
            Change::Clear => notices.texts.clear(),
            Change::MoveToDialog(is_in_dialog) => notices.is_in_dialog = is_in_dialog,
            Change::Unsaved(has_unsaved) => notices.has_unsaved = has_unsaved,
        }
        Rc::new(notices)
    }
}

#[derive(Clone)]
pub struct Notifier(UseReducerDispatcher<Notices>);

impl Notifier {
    pub fn say(&self, text: Text) {
        self.0.dispatch(Change::Add(text));
    }

    /// Shows a brief notice, for news that would mislead if it stayed.
    pub fn confirm(&self, text: Text) {
        self.say(text.clone());
        let notifier = self.clone();
        Timeout::new(BRIEF_MS, move || notifier.withdraw(text)).forget();
    }

    pub fn show_unsaved(&self, has_unsaved: bool) {
        self.0.dispatch(Change::Unsaved(has_unsaved));
    }

    pub fn withdraw(&self, text: Text) {
        self.0.dispatch(Change::Remove(text));
    }

    pub fn clear(&self) {
        self.0.dispatch(Change::Clear);
    }

    /// Suggests a reload after a worker fails, since its files may have gone with an old release.
    pub fn suggest_reload(&self) {
        self.say(t!("solver-gone"));
    }
}

#[hook]
pub fn use_notifier() -> Notifier {
    Notifier(use_notices().dispatcher())
}

#[hook]
fn use_notices() -> UseReducerHandle<Notices> {
    use_context().expect("every screen is inside the notice board")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn NoticeBoard(Props { children }: &Props) -> Html {
    let notices = use_reducer(Notices::default);
    let follower = notices.dispatcher();
    use_event(Target::Window, "hashchange", move |_| follower.dispatch(Change::FollowAddress));
    let change = notices.dispatcher();
    use_effect_with(notices.texts.clone(), |texts| {
        let clear = move || change.dispatch(Change::Clear);
        let timer = (!texts.is_empty()).then(|| Timeout::new(SHOWN_MS, clear));
        || drop(timer)
    });
    html! {
        <ContextProvider<UseReducerHandle<Notices>> context={notices.clone()}>
            if notices.has_unsaved && !notices.is_in_dialog { {unsaved_bar()} }
            <>{children.clone()}</>
            if !notices.is_in_dialog { {view(&notices)} }
        </ContextProvider<UseReducerHandle<Notices>>>
    }
}

#[component]
pub(super) fn DialogNotices() -> Html {
    let notices = use_notices();
    let change = notices.dispatcher();
    use_effect_with((), |()| {
        change.dispatch(Change::MoveToDialog(true));
        move || change.dispatch(Change::MoveToDialog(false))
    });
    view(&notices)
}

fn view(notices: &UseReducerHandle<Notices>) -> Html {
    let change = notices.dispatcher();
    let on_press = move |()| change.dispatch(Change::Clear);
    html! {
        <div class="notices" role="alert">
            if notices.has_unsaved && notices.is_in_dialog { {unsaved_bar()} }
            if !notices.texts.is_empty() {
                <div class="notice">
                    <div>
                        for text in &notices.texts { <p>{text}</p> }
                        if notices.texts.contains(&t!("solver-gone")) {
                            <Button label={t!("reload")} icon="restart" on_press={|()| navigation::reload()} />
                        }
                    </div>
                    <Button label={t!("dismiss")} icon="close" class="bare" {on_press} />
                </div>
            }
        </div>
    }
}

fn unsaved_bar() -> Html {
    let export = |()| download_backup(platform::today(), &platform::saves().export());
    html! {
        <aside class="unsaved" aria-label={t!("editor-not-saved")}>
            <p role="alert">{t!("storage-cannot-save")}</p>
            <Button label={t!("export")} icon="download" on_press={export} />
        </aside>
    }
}
