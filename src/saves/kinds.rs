//! The one list of the kinds of record, and the names that they are stored under.
//!
//! A [`Record`](super::Record) needs a [`Kind`], and only this list gives one. So no record can be
//! stored that an import or a merge would forget.

use super::{
    AutopilotView, BestRoute, ClassicBest, ClassicPause, Content, Credit, Document, Explained,
    FormerPuzzles, KeptPack, Language, Maze, OpenPack, OwnMap, OwnPack, Preferences, Record, Saves,
    Sound, Theme, Versions, decode, log::Log,
};
use crate::classic::Settings;

pub trait Kind {
    /// The first part of the record's key.
    const KIND: &'static str;
}

macro_rules! kinds {
    (
        records { $($name:literal => $record:ty,)* }
        documents { $($document_name:literal => $content:ty,)* }
    ) => {
        $(impl Content for $content {
            const DOCUMENT_KIND: &'static str = $document_name;
        })*

        $(impl Kind for $record {
            const KIND: &'static str = $name;
        })*

        impl Saves {
            /// Adds a record from elsewhere, losing nothing that is here. Returns the key that it
            /// went to and whether anything changed, or `None` if the record cannot be read.
            pub(super) fn take_in(&self, key: &str, text: &str) -> Option<(String, bool)> {
                let (kind, id) = key.split_once('/')?;
                match kind {
                    $($name => Some(decode::<$record>(text)?.add_to(self, id)),)*
                    $($document_name => Some(decode::<Document<$content>>(text)?.add_to(self, id)),)*
                    _ => None,
                }
            }
        }
    };
}

kinds! {
    records {
        "tries" => Log,
        "best-route" => BestRoute,
        "former-puzzles" => FormerPuzzles,
        "maze" => Maze,
        "credit" => Credit,
        "preferences" => Preferences,
        "sound" => Sound,
        "language" => Language,
        "theme" => Theme,
        "explained" => Explained,
        "classic-settings" => Settings,
        "classic-pause" => ClassicPause,
        "autopilot-view" => AutopilotView,
        "pack" => KeptPack,
        "open-pack" => OpenPack,
        "classic-best" => ClassicBest,
        "versions" => Versions,
    }
    documents {
        "own-map" => OwnMap,
        "own-pack" => OwnPack,
    }
}
