//! Upgrades the third release's `log` records. They held three grades of help, numbered tries that
//! included restarts, and the solver's routes.

use serde::Deserialize;

use super::{Stored, Upgrade, kind_and_id, stored};
use crate::{
    formats::CompactRoute,
    labyrinth::Route,
    puzzles::calendar::Day,
    saves::{
        BestRoute, Search,
        log::{Board, GivenUp, Line, Log, Try},
        record::decode_version,
    },
};

pub const KIND: &str = "log";

#[derive(Deserialize)]
struct OldLog {
    tries: Vec<OldTry>,
    board: OldBoard,
    has_seen_help: bool,
    found: Vec<Route>,
    search: Search,
}

#[derive(Deserialize)]
struct OldTry {
    number: u64,
    moves: Route,
    finish: Option<Finish>,
}

#[derive(Deserialize)]
struct Finish {
    /// This is `clean` if no help had been seen, and otherwise `unaided` or `assisted`.
    help: String,
    day: Option<Day>,
}

#[derive(Deserialize)]
struct OldBoard {
    changed_at: u64,
    moves: Route,
    steps: usize,
    is_restarted: bool,
    hinted: Option<Route>,
    address: Option<String>,
}

/// Returns `None` for a record that is not such a log, or is unreadable.
pub fn upgrade(record @ [key, text]: &Stored) -> Option<Upgrade> {
    let (KIND, id) = kind_and_id(key) else { return None };
    let OldLog { tries, board, has_seen_help, found, search } = decode_version(text, 1)?;
    if board.steps > board.moves.len() {
        return None;
    }
    let mut log = Log::default();
    // No times were kept. The numbers keep the order, and are earlier than any real time.
    for OldTry { number: ended_at, moves, finish } in tries {
        let moves = CompactRoute(moves);
        match finish {
            Some(Finish { help, day }) => {
                log.add_try(Try { ended_at, moves, day, had_help: help != "clean" })
            }
            None => log.add_given_up(GivenUp { ended_at, moves }),
        }
    }
    let line = Line { moves: CompactRoute(board.moves), steps: board.steps };
    log.board = if board.is_restarted { Board::Restarted(line) } else { Board::Playing(line) };
    log.has_seen_help = has_seen_help;
    log.list_at(board.address);

    let mut new = Vec::new();
    if log != Log::default() {
        log.changed_at = board.changed_at;
        new.push(stored(id, &log));
    }
    let routes = found.into_iter().map(CompactRoute).collect();
    let best = BestRoute { routes, bound: None, search, hinted: board.hinted.map(CompactRoute) };
    if best != BestRoute::default() {
        new.push(stored(id, &best));
    }
    Some(Upgrade { new, old: vec![record.clone()] })
}
