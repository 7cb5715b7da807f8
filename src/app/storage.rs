//! This module measures what takes the room in the store, and deletes games to free some.

use std::collections::HashSet;

use super::{Context, credit, own_maps, pack};
use crate::{
    formats::text,
    labyrinth::{Puzzle, TrapRule},
    puzzles::levels,
    saves::{
        BestRoute, Document, FormerPuzzles, KeptPack, Maze, OwnMap, OwnPack, Saves, Versions,
        log::Log,
    },
};

/// Browsers let a site store about this many characters.
pub const CAPACITY: usize = 5_000_000;

/// The usage says how many characters of the store each kind of thing takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub maps: usize,
    pub versions: usize,
    pub levels_and_dailies: usize,
    pub other_games: usize,
    /// The rest is settings, records that were set aside, and what other apps on this site stored.
    pub rest: usize,
    /// The other games were played on this many puzzles.
    pub other_game_count: usize,
}

impl Usage {
    pub fn of(saves: &Saves) -> Self {
        let mut usage = Self {
            maps: saves.size_of_all::<Document<OwnMap>>()
                + saves.size_of_all::<Document<OwnPack>>()
                + saves.size_of_all::<KeptPack>(),
            versions: saves.size_of_all::<Versions>(),
            levels_and_dailies: credit::size(saves),
            ..Self::default()
        };
        let lasting = levels_and_dailies(saves);
        for id in puzzles_with_games(saves) {
            let size = saves.size::<Log>(&id) + saves.size::<BestRoute>(&id);
            if lasting.contains(&id) {
                usage.levels_and_dailies += size;
            } else {
                usage.other_games += size;
                usage.other_game_count += 1;
            }
        }
        for id in saves.ids::<Maze>() {
            if Maze::is_daily(&id) {
                usage.levels_and_dailies += saves.size::<Maze>(&id);
            } else {
                usage.other_games += saves.size::<Maze>(&id);
            }
        }
        usage.rest = saves.total_size().saturating_sub(usage.total());
        usage
    }

    pub fn total(&self) -> usize {
        self.maps + self.versions + self.levels_and_dailies + self.other_games + self.rest
    }
}

/// Deletes every game that is not on a level or a daily maze.
pub fn delete_other_games(saves: &Saves) {
    for id in puzzles_with_games(saves).difference(&levels_and_dailies(saves)) {
        delete_game(id, saves);
    }
    for id in saves.ids::<Maze>().iter().filter(|id| !Maze::is_daily(id)) {
        saves.delete::<Maze>(id);
    }
    for id in saves.ids::<FormerPuzzles>() {
        saves.delete::<FormerPuzzles>(&id);
    }
}

/// Deletes a map with its versions, and the games on any of them that belong to nothing else.
pub fn delete_map(id: &str, context: &Context) {
    let saves = context.saves;
    let mut puzzles = puzzles_of_map(id, saves);
    for version in saves.load::<Versions>(id).unwrap_or_default().newest_first() {
        puzzles.extend(puzzles_in(&version.text.text().unwrap_or_default(), version.trap_rule));
    }
    saves.delete::<Versions>(id);
    saves.delete::<FormerPuzzles>(id);
    saves.delete::<Document<OwnMap>>(id);

    let mut kept = levels_and_dailies(saves);
    kept.extend(TrapRule::ALL.map(|rule| Puzzle::new(crate::puzzles::standard_map(), rule).id()));
    kept.extend(generated_puzzles(saves, |id| !Maze::is_daily(id)));
    for (other, _) in own_maps::all::<OwnMap>(saves) {
        kept.extend(puzzles_of_map(&other, saves));
    }
    for link in pack::kept(context) {
        kept.extend(link.pack.maps().iter().map(|map| map.puzzle.id()));
    }
    for puzzle in puzzles.difference(&kept) {
        delete_game(puzzle, saves);
    }
}

fn delete_game(puzzle_id: &str, saves: &Saves) {
    saves.delete::<Log>(puzzle_id);
    saves.delete::<BestRoute>(puzzle_id);
    credit::delete(puzzle_id, saves);
}

// The functions below return the ids of puzzles.

fn puzzles_with_games(saves: &Saves) -> HashSet<String> {
    saves.ids::<Log>().into_iter().chain(saves.ids::<BestRoute>()).collect()
}

fn levels_and_dailies(saves: &Saves) -> HashSet<String> {
    let levels = levels::all().map(|level| level.puzzle().id());
    levels.chain(generated_puzzles(saves, Maze::is_daily)).collect()
}

fn generated_puzzles(saves: &Saves, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let wanted = saves.ids::<Maze>().into_iter().filter(|id| is_wanted(id));
    wanted.filter_map(|id| Some(saves.load::<Maze>(&id)?.puzzle()?.id())).collect()
}

fn puzzles_of_map(id: &str, saves: &Saves) -> HashSet<String> {
    let map = saves.load::<Document<OwnMap>>(id).unwrap_or_default().content;
    let FormerPuzzles(former) = saves.load(id).unwrap_or_default();
    former.into_iter().chain(puzzles_in(&map.text, map.trap_rule)).collect()
}

fn puzzles_in(source: &str, trap_rule: TrapRule) -> Vec<String> {
    let entries = text::read_all(source).entries;
    entries.iter().filter_map(|entry| Some(entry.packed(trap_rule)?.puzzle.id())).collect()
}
