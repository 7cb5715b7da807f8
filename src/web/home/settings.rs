//! Preferences and backups.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    app::home::{Action, Event, Home},
    saves::{ImportError, Imported, MAX_BACKUP_BYTES},
    web::{
        platform,
        screen::Handle,
        widgets::{Button, Dialog, FileButton, Notifier, SoundChoice, TrapRuleChoice, download},
        words::count,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub home: Handle<Home>,
}

#[component]
pub fn Settings(Props { home }: &Props) -> Html {
    html! {
        <Dialog title="Settings" on_close={home.does(Action::ShowSettings(false))}>
            <SoundChoice is_muted={home.is_muted} on_mute={home.sends(Action::Mute)} />
            <TrapRuleChoice current={home.trap_rule} on_choose={home.sends(Action::ChooseTrapRule)} />
            <p class="quiet">{"That is for the standard map. Your own maps each have their rule, and elsewhere a trap halves coins."}</p>
            <h3>{"Backup"}</h3>
            <p class="quiet">{"Your progress and maps are kept in this browser."}</p>
            <div class="actions">
                <Button label="Export" icon="download" on_press={home.does(Action::Export)} />
                <FileButton label="Import" max_bytes={MAX_BACKUP_BYTES} on_text={home.sends(Action::Import)} />
            </div>
        </Dialog>
    }
}

/// Says so where progress is at risk.
#[component]
pub fn StorageWarning(Props { home }: &Props) -> Html {
    let is_persistent = use_state_eq(|| true);
    let answer = is_persistent.setter();
    use_effect_with(home.has_something_to_lose, |_| {
        spawn_local(async move { answer.set(platform::is_persistent().await) })
    });
    html! {
        if home.is_behind {
            <p class="storage warning">{"Storage is blocked or full, so your latest progress is not saved. Export it in Settings to keep it."}</p>
        } else if home.has_something_to_lose && !*is_persistent {
            <p class="storage quiet">
                {"This browser may erase your progress, as Safari does after a week without a visit. Export it in Settings to be safe."}
            </p>
        }
    }
}

pub fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::Unmuted => {}
        Event::Exported { day, file } => {
            download(&format!("snake-labyrinth-{day}.json"), file, notifier)
        }
        Event::Imported(Ok(imported)) => notifier.say(&report(*imported)),
        Event::Imported(Err(ImportError::NotABackup)) => {
            notifier.say("This is not a whole Snake Labyrinth backup. Nothing was changed.")
        }
        Event::Imported(Err(ImportError::NewerVersion)) => notifier
            .say("This backup is from a newer version of the game. Reload the page to update."),
    }
}

fn report(Imported { added, unchanged, set_aside, waiting }: Imported) -> String {
    let mut text = match added {
        0 => "Nothing was imported.".to_owned(),
        _ => format!("Imported {}.", count(added, "item")),
    };
    let rest = [
        (waiting, "could not be stored, and will go when this tab closes unless you make room"),
        (unchanged, "stayed as this browser had them"),
        (set_aside, "that this version cannot read went into safe keeping"),
    ];
    for (number, fate) in rest.into_iter().filter(|&(number, _)| number > 0) {
        text += &format!(" {} {fate}.", count(number, "item"));
    }
    text
}
