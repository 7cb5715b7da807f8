//! Everything saved, as one file. Importing one only ever adds to what is there.

use serde::{Deserialize, Serialize};

use super::{
    ASKED_TO_KEEP, ClassicBest, Credit, Draft, DraftNotes, KeptPack, Language, Maze, OwnMap,
    Preferences, Record, SET_ASIDE, Saves, Shelving, Sound, decode, encode, key, migrations,
    original_key,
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

/// Where a record went.
pub(super) struct Intake {
    pub key: String,
    is_changed: bool,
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
        let records = migrations::upgraded(backup.records);
        // These come last: the draft, so that it is not filed as a copy of a map that has a name, and
        // the records that name maps, which may get other names here.
        let (last, first): (Vec<_>, Vec<_>) = records.iter().partition(|[key, _]| {
            matches!(kind_of(key), Some(Draft::KIND | DraftNotes::KIND | Shelving::KIND))
        });
        let (mut imported, mut moves) = (Imported::default(), Vec::new());
        for [from, text] in first.into_iter().chain(last) {
            let text = &with_maps_renamed(from, text, &moves).unwrap_or_else(|| text.clone());
            let Intake { key, is_changed } = self
                .take_in(from, text, &(self.draft_names.imported)())
                .unwrap_or_else(|| self.take_in_unread(from, text));
            if key != *from {
                moves.push([from.clone(), key.clone()]);
            }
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
        Ok(imported)
    }

    /// Adds a record from elsewhere, losing nothing that is here. `None` if it cannot be read.
    pub(super) fn take_in(&self, key: &str, text: &str, draft_name: &str) -> Option<Intake> {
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
            DraftNotes::KIND => self.improve::<DraftNotes>(id, decode(text)?),
            Shelving::KIND => self.improve::<Shelving>(id, decode(text)?),
            KeptPack::KIND => self.improve::<KeptPack>(id, decode(text)?),
            OwnMap::KIND => {
                let (name, is_changed) = self.keep_beside(id, &decode(text)?);
                return Some(Intake { key: super::key::<OwnMap>(&name), is_changed });
            }
            Draft::KIND => return Some(self.take_in_draft(id, &decode(text)?, draft_name)),
            _ => return None,
        };
        Some(Intake { key: key.to_owned(), is_changed })
    }

    fn take_in_draft(&self, id: &str, draft: &Draft, name: &str) -> Intake {
        let in_place = |is_changed| Intake { key: key::<Draft>(id), is_changed };
        match self.load::<Draft>(id).filter(|own| !own.map.is_blank()) {
            _ if draft.map.is_blank() => in_place(false),
            Some(own) if own.map != draft.map => {
                let is_changed = self.file_as(name, &draft.map).is_some();
                let name = self.name_of(&draft.map).unwrap_or_default();
                Intake { key: key::<OwnMap>(&name), is_changed }
            }
            Some(own) if own.is_edited => in_place(false),
            _ => in_place(self.update(id, |_| draft.clone())),
        }
    }

    fn take_in_unread(&self, key: &str, text: &str) -> Intake {
        // One that was set aside already ends in its checksum, which the copy gets again.
        let key = self.copy_aside(original_key(key).unwrap_or(key), text);
        Intake { key, is_changed: true }
    }
}

fn kind_of(key: &str) -> Option<&str> {
    key.split_once('/').map(|(kind, _id)| kind)
}

/// The text of a record that names maps. `moves` are the keys that records came under, and those
/// that they went to.
fn with_maps_renamed(from: &str, text: &str, moves: &[[String; 2]]) -> Option<String> {
    let rename = |name: &mut String| {
        let moved = moves.iter().find(|[from, _]| *from == key::<OwnMap>(name));
        if let Some(new) = moved.and_then(|[_, to]| to.strip_prefix(&key::<OwnMap>(""))) {
            *name = new.to_owned();
        }
    };
    match kind_of(from)? {
        Shelving::KIND => {
            let mut shelving: Shelving = decode(text)?;
            shelving.places.iter_mut().for_each(|place| rename(&mut place.name));
            Some(encode(&shelving))
        }
        DraftNotes::KIND => {
            let mut notes: DraftNotes = decode(text)?;
            rename(notes.origin.as_mut()?);
            Some(encode(&notes))
        }
        _ => None,
    }
}
