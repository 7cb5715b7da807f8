//! Everything saved, as one file. Importing one only ever adds to what is there.

use serde::{Deserialize, Serialize};

use super::{
    ASKED_TO_KEEP, AutopilotView, ClassicBest, ClassicPause, Content, Credit, KeptPack, Language,
    Maze, OpenPack, OwnMap, OwnPack, Preferences, Record, SET_ASIDE, Saves, Sound, Versions,
    decode, migrations, original_key,
};
use crate::{classic::Settings, labyrinth::log::Log};

/// Twice what browsers let a site store.
pub const MAX_BACKUP_BYTES: usize = 20 << 20;
const FORMAT: &str = "snake-labyrinth";
/// Of the file alone: each record in it carries its own.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// Each key, without its prefix, and its text exactly as stored.
    #[serde(default)]
    records: Vec<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotABackup,
    NewerVersion,
}

/// How many of a backup's records met each fate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New or better, and stored.
    pub added: usize,
    /// What was here is the same, better, or the player's own choice.
    pub unchanged: usize,
    /// Unreadable or from a newer release, and stored as they are.
    pub set_aside: usize,
    /// There is no room for them yet.
    pub waiting: usize,
}

impl Saves {
    pub fn export(&self) -> String {
        let record = |key: String| self.buffer.read(&key).map(|text| [key, text]);
        let records = self
            .buffer
            .keys("")
            .into_iter()
            .filter(|key| key != ASKED_TO_KEEP)
            .filter_map(record)
            .collect();
        let backup = Backup { format: FORMAT.to_owned(), version: VERSION, records };
        serde_json::to_string(&backup).expect("a backup is plain data")
    }

    pub fn import(&self, file: &str) -> Result<Imported, ImportError> {
        let backup =
            serde_json::from_str::<Backup>(file).ok().filter(|backup| backup.format == FORMAT);
        let backup = backup.ok_or(ImportError::NotABackup)?;
        if backup.version > VERSION {
            return Err(ImportError::NewerVersion);
        }
        let mut imported = Imported::default();
        for [from, text] in &migrations::upgraded(backup.records) {
            // One that was set aside already ends in its checksum, which the copy gets again.
            let set_aside = || (self.copy_aside(original_key(from).unwrap_or(from), text), true);
            let (key, is_changed) = self.take_in(from, text).unwrap_or_else(set_aside);
            if self.buffer.is_waiting(&key) {
                imported.waiting += 1;
            } else if key.starts_with(SET_ASIDE) {
                imported.set_aside += 1;
            } else if is_changed {
                imported.added += 1;
            } else {
                imported.unchanged += 1;
            }
        }
        self.upgrade_days_of_the_week();
        Ok(imported)
    }

    /// Adds a record from elsewhere, losing nothing that is here. Returns the key that it went to, and
    /// whether anything changed. `None` if it cannot be read.
    pub(super) fn take_in(&self, key: &str, text: &str) -> Option<(String, bool)> {
        let (kind, id) = key.split_once('/')?;
        let is_changed = match kind {
            Log::KIND => self.improve::<Log>(id, decode(text)?),
            Maze::KIND => self.improve::<Maze>(id, decode(text)?),
            Credit::KIND => self.improve::<Credit>(id, decode(text)?),
            Preferences::KIND => self.improve::<Preferences>(id, decode(text)?),
            Sound::KIND => self.improve::<Sound>(id, decode(text)?),
            Language::KIND => self.improve::<Language>(id, decode(text)?),
            Settings::KIND => self.improve::<Settings>(id, decode(text)?),
            ClassicBest::KIND => self.improve::<ClassicBest>(id, decode(text)?),
            ClassicPause::KIND => self.improve::<ClassicPause>(id, decode(text)?),
            AutopilotView::KIND => self.improve::<AutopilotView>(id, decode(text)?),
            KeptPack::KIND => self.improve::<KeptPack>(id, decode(text)?),
            OpenPack::KIND => self.improve::<OpenPack>(id, decode(text)?),
            Versions::KIND => self.improve::<Versions>(id, decode(text)?),
            OwnMap::KIND => return Some(self.take_in_document::<OwnMap>(id, decode(text)?)),
            OwnPack::KIND => return Some(self.take_in_document::<OwnPack>(id, decode(text)?)),
            _ => return None,
        };
        Some((key.to_owned(), is_changed))
    }
}
