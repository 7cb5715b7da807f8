//! Turns the eight kinds of record that the first two releases kept of playing into logs and
//! credits.

use std::collections::HashMap;

use serde::Deserialize;

use super::{
    Stored, Upgrade,
    games::{OldBest, OldGame, OldPuzzle},
    kind_and_id,
};
use crate::{
    formats::{
        checksum::crc32,
        link::{Label, Link, Linked, Purpose},
    },
    labyrinth::{Puzzle, TrapRule},
    puzzles::levels,
    saves::{Credit, record::decode_version},
};

pub const KINDS: [&str; 8] =
    ["game", "best", "daily", "daily-log", "daily-help", "rating", "last-played", "unfinished"];

/// What is kept of a `daily`, `daily-log` or `rating` record. A rating's par is found again.
#[derive(Deserialize)]
struct Earned {
    stars: u8,
}

#[derive(Deserialize)]
struct LastPlayed {
    address: String,
    /// The text of the map, if the maze was a generated one.
    map: Option<String>,
}

#[derive(Deserialize)]
struct Unfinished {
    addresses: Vec<String>,
}

/// What has been gathered for each id, and the records that it came from.
type Gathered<T> = HashMap<String, (T, Vec<Stored>)>;

#[derive(Default)]
struct Progress {
    puzzles: Gathered<OldPuzzle>,
    credits: Gathered<Credit>,
    /// These records bear on several of the others, and so are removed last.
    general: Vec<Stored>,
}

pub fn upgrades(records: &[Stored]) -> Vec<Upgrade> {
    let mut progress = Progress::default();
    for record in records {
        progress.take(record);
    }
    if !progress.puzzles.is_empty() {
        progress.add_fixed_addresses();
    }
    let logs = progress
        .puzzles
        .into_iter()
        .map(|(id, (puzzle, old))| Upgrade::to(&id, &puzzle.into_log(), old));
    let credits = progress.credits.into_iter().map(|(id, (credit, old))| match credit {
        _ if credit == Credit::default() => Upgrade { new: Vec::new(), old },
        _ => Upgrade::to(&id, &credit, old),
    });
    logs.chain(credits).chain([Upgrade { new: Vec::new(), old: progress.general }]).collect()
}

impl Progress {
    /// Gathers one record. Returns `None` if it is not of one of the [`KINDS`], or is unreadable.
    fn take(&mut self, record @ [key, text]: &Stored) -> Option<()> {
        let (kind, id) = kind_and_id(key);
        match kind {
            "game" => {
                let game = (id.to_owned(), OldGame::read(text)?);
                gather(&mut self.puzzles, id.split("-against-").next()?, record).games.push(game);
            }
            "best" => {
                let best = OldBest::read(id, text)?;
                gather(&mut self.puzzles, &best.puzzle().id(), record).bests.push(best);
            }
            "daily-help" => gather(&mut self.puzzles, id, record).has_had_help = true,
            "daily" | "daily-log" | "rating" => {
                let Earned { stars } = decode_version(text, 1)?;
                let id = match id.strip_prefix("expert-") {
                    _ if kind == "rating" => id.to_owned(),
                    Some(day) => format!("daily-expert/{day}"),
                    None => format!("daily/{id}"),
                };
                let credit = gather(&mut self.credits, &id, record);
                credit.stars = credit.stars.max(stars);
                credit.kept_streak |= kind == "daily" && stars > 0;
            }
            "last-played" => {
                self.note_last_played(decode_version(text, 1)?);
                self.general.push(record.clone());
            }
            "unfinished" => {
                let Unfinished { addresses } = decode_version(text, 1)?;
                for id in addresses.iter().filter_map(|address| address.strip_prefix("#/")) {
                    self.credits.entry(id.to_owned()).or_default().0.is_half_way = true;
                }
                self.general.push(record.clone());
            }
            _ => return None,
        }
        Some(())
    }

    fn note_last_played(&mut self, LastPlayed { mut address, map }: LastPlayed) -> Option<()> {
        let mut parts = address.strip_prefix('#')?.split('/');
        let (puzzle, rival) = match (map, parts.next()?.parse()) {
            // A generated maze's par was not kept, so the maze is listed as a link, whose label
            // says which maze it is.
            (Some(map), _) => {
                let link = Link {
                    puzzle: Puzzle::new(map.parse().ok()?, TrapRule::Coins),
                    purpose: Purpose::Play,
                };
                address = format!("#{}", link.labelled(&Label { address, ..Label::default() }));
                (link.puzzle, None)
            }
            (None, Ok(Linked::Puzzle(Link { puzzle, purpose: Purpose::Beat(rival) }, _))) => {
                (puzzle, Some(rival))
            }
            (None, Ok(Linked::Puzzle(link, _))) => (link.puzzle, None),
            (None, Ok(Linked::Pack(pack))) => {
                let number: usize = parts.next().map_or(Some(1), |number| number.parse().ok())?;
                (pack.maps().get(number.checked_sub(1)?)?.puzzle.clone(), None)
            }
            (None, Err(_)) => (fixed_puzzles().find(|(fixed, _)| *fixed == address)?.1, None),
        };
        let against =
            rival.map(|rival| format!("-against-{:08x}", crc32(rival.to_string().as_bytes())));
        let (old, _) = self.puzzles.entry(puzzle.id()).or_default();
        old.address = Some(address);
        old.last_played = Some(puzzle.id() + &against.unwrap_or_default());
        Some(())
    }

    fn add_fixed_addresses(&mut self) {
        for (address, puzzle) in fixed_puzzles() {
            if let Some((old, _)) = self.puzzles.get_mut(&puzzle.id()) {
                old.address.get_or_insert(address);
            }
        }
    }
}

fn gather<'a, T: Default>(gathered: &'a mut Gathered<T>, id: &str, record: &Stored) -> &'a mut T {
    let (value, records) = gathered.entry(id.to_owned()).or_default();
    records.push(record.clone());
    value
}

/// Returns the levels and the standard map, with their addresses.
fn fixed_puzzles() -> impl Iterator<Item = (String, Puzzle)> {
    let standard = TrapRule::ALL.map(|rule| {
        (format!("#/standard/{}", rule.name()), Puzzle::new(crate::puzzles::standard_map(), rule))
    });
    levels::all().map(|level| (format!("#/levels/{}", level.slug), level.puzzle())).chain(standard)
}
