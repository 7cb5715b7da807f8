//! The settings dialog of the opening screen: preferences and backups.
//!
//! [`Settings`] draws the dialog, with the list of languages from `language` and the storage meter
//! from `storage`. [`on_event`] downloads an export and reports on an import.

mod language;
mod storage;

use yew::prelude::*;

pub use self::language::LanguageSwitch;
use self::{language::LanguageChoice, storage::Storage};
use crate::{
    app::{
        home::{Action, Event, Home},
        inbox::TextFile,
    },
    saves::{ImportError, Imported, MAX_BACKUP_BYTES, Theme},
    web::{
        i18n::Text,
        screen::Handle,
        widgets::{
            Button, Choice, FileButton, Notifier, SoundChoice, TrapRuleChoice, download_backup,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub home: Handle<Home>,
    pub switch: LanguageSwitch,
}

#[component]
pub fn Settings(Props { home, switch }: &Props) -> Html {
    let theme_option = |theme: Theme| {
        html! { <Button label={t!("theme-name", theme = theme.name())} pressed={theme == home.theme} on_press={home.does(Action::ChooseTheme(theme))} /> }
    };
    html! {
        <>
            <LanguageChoice chosen={home.language.clone()} on_choose={home.sends(Action::ChooseLanguage)} switch={*switch} />
            <Choice legend={t!("theme")}>{for Theme::ALL.map(theme_option)}</Choice>
            <SoundChoice is_muted={home.is_muted} on_mute={home.sends(Action::Mute)} />
            <TrapRuleChoice current={home.trap_rule} on_choose={home.sends(Action::ChooseTrapRule)} />
            <p class="quiet">{t!("settings-trap-note")}</p>
            <h3>{t!("backup")}</h3>
            <p class="quiet">{t!("backup-note")}</p>
            <div class="actions">
                <Button label={t!("export")} icon="download" on_press={home.does(Action::Export)} />
                <FileButton label={t!("import")} max_bytes={MAX_BACKUP_BYTES} on_files={home.sends(|mut files: Vec<TextFile>| Action::Import(files.swap_remove(0).text))} />
            </div>
            if let Some(usage) = home.settings { <Storage {usage} on_delete={home.does(Action::DeleteOtherGames)} /> }
        </>
    }
}

pub fn on_event(event: &Event, notifier: &Notifier) {
    match event {
        Event::Unmuted => {}
        Event::Exported { day, file } => download_backup(*day, file),
        Event::Imported(Ok(imported)) => notifier.say(report(*imported)),
        Event::Imported(Err(ImportError::NotABackup)) => notifier.say(t!("import-not-a-backup")),
        Event::Imported(Err(ImportError::NewerVersion)) => notifier.say(t!("import-newer")),
    }
}

fn report(Imported { added, unchanged, set_aside, waiting, left_out }: Imported) -> Text {
    let sentences = [
        Some(if added == 0 { t!("import-nothing") } else { t!("import-added", count = added) }),
        (waiting > 0).then(|| t!("import-waiting", count = waiting)),
        (left_out > 0).then(|| t!("import-left-out")),
        (unchanged > 0).then(|| t!("import-unchanged", count = unchanged)),
        (set_aside > 0).then(|| t!("import-set-aside", count = set_aside)),
    ];
    Text::join(&sentences.map(Option::unwrap_or_default), " ")
}
