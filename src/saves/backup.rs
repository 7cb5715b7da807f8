//! Everything saved, as one file. Importing one only ever adds to what is there.

use serde::{Deserialize, Serialize};

use super::{
    BestRoutes, ClassicBest, DailyResult, Draft, OwnMap, PREFIX, Record, SET_ASIDE, Saves, Store,
    VERSION, decode,
};
use crate::{classic::Settings, labyrinth::History};

/// Twice what browsers let a site store.
pub const MAX_BACKUP_BYTES: usize = 20 << 20;
const FORMAT: &str = "snake-labyrinth";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// Each key, without its prefix, and its text exactly as stored.
    #[serde(default)]
    records: Vec<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("This is not a whole Snake Labyrinth backup. Nothing was changed.")]
    NotABackup,
    #[error("This backup is from a newer version of the game. Reload the page to update.")]
    NewerVersion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub merged: usize,
    pub set_aside: usize,
}

impl<S: Store> Saves<S> {
    pub fn export(&self) -> String {
        let record = |key: String| Some([key[PREFIX.len()..].to_owned(), self.read(&key)?]);
        let records = self.keys().into_iter().filter_map(record).collect();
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
        for [name, text] in &backup.records {
            if self.take_in(name, text).is_some() {
                imported.merged += 1;
            } else {
                self.copy_aside(name, text);
                imported.set_aside += 1;
            }
        }
        Ok(imported)
    }

    fn take_in(&self, name: &str, text: &str) -> Option<()> {
        let (kind, id) = name.split_once('/')?;
        match kind {
            History::KIND => self.improve::<History>(id, decode(text)?),
            Settings::KIND => self.improve::<Settings>(id, decode(text)?),
            BestRoutes::KIND => self.improve::<BestRoutes>(id, decode(text)?),
            DailyResult::KIND => self.improve::<DailyResult>(id, decode(text)?),
            ClassicBest::KIND => self.improve::<ClassicBest>(id, decode(text)?),
            OwnMap::KIND => drop(self.keep_beside(id, &decode(text)?)),
            Draft::KIND => self.take_in_draft(id, decode(text)?),
            SET_ASIDE => self.write(format!("{PREFIX}{name}"), text.to_owned()),
            _ => return None,
        }
        Some(())
    }

    fn take_in_draft(&self, id: &str, draft: Draft) {
        match self.load::<Draft>(id) {
            None => self.save(id, &draft),
            Some(own) if own.map != draft.map && !draft.map.text.is_empty() => {
                drop(self.keep_beside("Imported draft", &draft.map))
            }
            Some(_) => {}
        }
    }
}
