//! Turns the old `game` and `best` records of a puzzle into its log.

use serde::Deserialize;

use crate::{
    formats::{
        CompactRoute,
        link::{Link, Purpose},
    },
    labyrinth::{Game, Puzzle, Route},
    saves::{
        log::{Board, GivenUp, Line, Log, Try},
        record::decode_version,
    },
};

/// All that was stored about one puzzle.
#[derive(Default)]
pub struct OldPuzzle {
    /// The puzzle's own game and one for each challenge on it, with their ids.
    pub games: Vec<(String, OldGame)>,
    pub bests: Vec<OldBest>,
    pub has_had_help: bool,
    /// Where the puzzle can be opened, if that is known.
    pub address: Option<String>,
    /// The id of the game in which the latest move of all was made.
    pub last_played: Option<String>,
}

/// A `game` record of version 2. One of version 1 is converted to this shape.
#[derive(Deserialize)]
pub struct OldGame {
    attempts: Vec<Attempt>,
    attempt: usize,
    steps: usize,
    has_had_help: bool,
    #[serde(skip)]
    is_version_1: bool,
}

#[derive(Deserialize)]
struct Attempt {
    moves: Route,
    has_had_help: bool,
    finish: Option<OldHelp>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldHelp {
    Never,
    EarlierAttempt,
    ThisAttempt,
}

#[derive(Deserialize)]
struct GameV1 {
    attempts: Vec<Route>,
    attempt: usize,
    steps: usize,
    /// The attempts before this one had help.
    first_unaided: usize,
}

pub struct OldBest {
    overall: Game,
    unaided: Option<Game>,
    /// Whether the record is of a daily maze or a challenge. There, "unaided" meant that no help
    /// had been seen at all.
    is_contest: bool,
}

/// The old records kept no times. This one is later than an untouched board's, and earlier than any
/// new move.
const PLAYED_AT: u64 = 1_000_000;

impl OldGame {
    pub fn read(text: &str) -> Option<Self> {
        let game =
            decode_version(text, 2).or_else(|| decode_version(text, 1).map(Self::from_version_1));
        game.filter(|game: &Self| {
            game.attempts.get(game.attempt).is_some_and(|current| game.steps <= current.moves.len())
        })
    }

    fn from_version_1(GameV1 { attempts, attempt, steps, first_unaided }: GameV1) -> Self {
        let convert =
            |(index, moves)| Attempt { moves, has_had_help: index < first_unaided, finish: None };
        let attempts = attempts.into_iter().enumerate().map(convert).collect();
        Self { attempts, attempt, steps, has_had_help: first_unaided > 0, is_version_1: true }
    }

    /// Returns whether an attempt had help, or `None` if it did not finish. Every finish left a
    /// `best` record, so a puzzle that is not known was never finished.
    fn finish_of(&self, attempt: &Attempt, puzzle: Option<&Puzzle>) -> Option<bool> {
        let has_escaped =
            |puzzle| Game::replay(puzzle, &attempt.moves).is_ok_and(|game| game.escaped());
        match attempt.finish {
            Some(OldHelp::Never) => Some(false),
            Some(OldHelp::EarlierAttempt | OldHelp::ThisAttempt) => Some(true),
            None if !puzzle.is_some_and(has_escaped) => None,
            None => Some(attempt.has_had_help || self.has_had_help && !self.is_version_1),
        }
    }

    /// Returns the index of the attempt that is on the board, and the board itself.
    fn board(&self) -> (usize, Board) {
        let current = &self.attempts[self.attempt];
        let is_restarted = current.moves.is_empty() && !current.has_had_help && self.attempt > 0;
        let index = self.attempt - usize::from(is_restarted);
        let moves = CompactRoute(self.attempts[index].moves.clone());
        let board = if is_restarted {
            Board::Restarted(Line { steps: moves.len(), moves })
        } else {
            Board::Playing(Line { steps: self.steps, moves })
        };
        (index, board)
    }
}

impl OldBest {
    pub fn read(id: &str, text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Links {
            overall: String,
            unaided: Option<String>,
        }
        let game_of = |fragment: &str| match fragment.parse().ok()? {
            Link { puzzle, purpose: Purpose::Watch(route) } => {
                Game::replay(&puzzle, &route).ok().filter(Game::escaped)
            }
            _ => None,
        };
        let links: Links = decode_version(text, 1)?;
        let overall = game_of(&links.overall)?;
        let unaided = links.unaided.as_deref().and_then(game_of);
        Some(Self { is_contest: id != overall.puzzle().id(), overall, unaided })
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.overall.puzzle()
    }
}

impl OldPuzzle {
    pub fn into_log(self) -> Log {
        let puzzle = self.bests.first().map(OldBest::puzzle);
        let mut log = Log::default();
        log.has_seen_help =
            self.has_had_help || self.games.iter().any(|(_, game)| game.has_had_help);

        // One board is kept: the one last played, or else one that is half way. The others count as
        // given up.
        let rank = |(id, game): &&(String, OldGame)| {
            let is_half_way =
                game.steps > 0 && game.finish_of(&game.attempts[game.attempt], puzzle).is_none();
            (self.last_played.as_ref() == Some(id), is_half_way)
        };
        let shown = self.games.iter().rev().max_by_key(rank);
        for (id, game) in &self.games {
            let board = shown.filter(|(shown, _)| shown == id).map(|_| game.board());
            for (index, attempt) in game.attempts.iter().enumerate() {
                let finish = game.finish_of(attempt, puzzle);
                let is_on_board = board.as_ref().is_some_and(|(shown, _)| *shown == index);
                if finish.is_some() || !is_on_board && !attempt.moves.is_empty() {
                    add(&mut log, &attempt.moves, finish);
                }
            }
            log.board = board.map_or(log.board, |(_, board)| board);
        }

        // Only the second release told a try after help from one before it.
        let may_follow_help =
            self.games.iter().any(|(_, game)| game.has_had_help && !game.is_version_1);
        for best in &self.bests {
            if let Some(game) = &best.unaided {
                add(&mut log, game.route(), Some(may_follow_help && !best.is_contest));
            }
            add(&mut log, best.overall.route(), Some(true));
        }
        log.has_seen_help |= log.tries().iter().any(|attempt| attempt.had_help);
        log.changed_at = if self.last_played.is_some() { 2 * PLAYED_AT } else { PLAYED_AT };
        log.list_at(self.address);
        log
    }
}

/// Adds a try that had help or had none, or with `None` a route that was given up.
fn add(log: &mut Log, moves: &Route, had_help: Option<bool>) {
    let ended_at = (log.tries().len() + log.given_up.len() + 1) as u64;
    let moves = CompactRoute(moves.clone());
    match had_help {
        Some(had_help) => log.add_try(Try { ended_at, moves, day: None, had_help }),
        None => log.add_given_up(GivenUp { ended_at, moves }),
    }
}
