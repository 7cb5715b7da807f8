//! A backup is one file that holds everything saved. Importing one only ever adds to the saves.

use serde::{Deserialize, Serialize};

use super::{
    ASKED_TO_KEEP, Content, KeptPack, OwnMap, OwnPack, SET_ASIDE, Saves, kinds::Kind, migrations,
    original_key,
};

/// This limit is twice what browsers let a site store.
pub const MAX_BACKUP_BYTES: usize = 20 << 20;
const FORMAT: &str = "snake-labyrinth";
/// The version of the file's own layout. Each record in the file carries its own version.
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
    /// These records were new or better, and were stored.
    pub added: usize,
    /// For these records, what was here is the same, better, or the player's own choice.
    pub unchanged: usize,
    /// These records are unreadable or from a newer release, and were stored as they are.
    pub set_aside: usize,
    /// There is no room for these records yet.
    pub waiting: usize,
    /// There was no room for these records, and they can be made again.
    pub left_out: usize,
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
        // The player's maps and packs get the first claim on any room.
        let is_document = |[key, _]: &[String; 2]| {
            [OwnMap::DOCUMENT_KIND, OwnPack::DOCUMENT_KIND, KeptPack::KIND]
                .iter()
                .any(|kind| key.starts_with(kind))
        };
        let (documents, others): (Vec<_>, Vec<_>) =
            migrations::upgraded(backup.records).into_iter().partition(is_document);
        let mut taken_in = Vec::new();
        for records in [documents, others] {
            for [from, text] in &records {
                // The key of a record that was set aside already ends in its checksum, which the
                // copy gets again.
                let set_aside =
                    || (self.copy_aside(original_key(from).unwrap_or(from), text), true);
                taken_in.push(self.take_in(from, text).unwrap_or_else(set_aside));
            }
            self.make_room_for_all();
        }
        let mut imported = Imported::default();
        for (key, is_changed) in taken_in {
            if self.buffer.is_waiting(&key) {
                imported.waiting += 1;
            } else if self.buffer.read(&key).is_none() {
                imported.left_out += 1;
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
}
