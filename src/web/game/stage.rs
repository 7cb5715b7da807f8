//! A puzzle and the setting it is played in.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    checksum::crc32,
    labyrinth::{Difficulty, Game, Map, Puzzle, TrapRule, link::Purpose},
    web::{
        address::{self, Source},
        platform::{Worker, use_guard, use_model},
    },
    worker::{Maze, Order},
};

const HOW_TO_MOVE: &str = "Use the arrow keys, swipe, or tap a cell in line with the head.";

#[derive(PartialEq)]
pub struct Stage {
    pub title: String,
    /// What to say before the first move.
    pub greeting: String,
    pub puzzle: Puzzle,
    /// Known in advance, and proven. Only such a puzzle gives stars.
    pub par: Option<i32>,
    /// What the game in progress is saved under.
    pub save_id: String,
    /// Where a change of mode leads.
    pub source: Source,
    pub back: &'static str,
    /// Somebody's moves, shown in place of a game by hand.
    pub shared: Option<Rc<Game>>,
    /// Somebody's moves to beat, hidden until the player is out.
    pub rival: Option<Rc<Game>>,
}

#[derive(Clone)]
pub enum Loading {
    Generating,
    Failed,
    Ready(Rc<Stage>),
}

/// A generated maze comes from the worker; any other is there at once.
#[hook]
pub fn use_stage(source: &Source) -> Loading {
    let at_once = || {
        Stage::of(source, None).map_or(Loading::Generating, |stage| Loading::Ready(Rc::new(stage)))
    };
    let wanted = source.clone();
    let (loading, on_maze) = use_model(at_once, move |loading, maze| {
        *loading = Stage::of(&wanted, maze)
            .map_or(Loading::Failed, |stage| Loading::Ready(Rc::new(stage)));
    });
    let loading = loading.borrow().clone();
    let order = match *source {
        Source::Daily(day) => {
            Some(Order::Generate { difficulty: Difficulty::Medium, seed: day.seed() })
        }
        Source::Endless(difficulty, seed) => Some(Order::Generate { difficulty, seed }),
        _ => None,
    };
    let is_generating = matches!(loading, Loading::Generating);
    use_guard(is_generating, move || {
        let order = order.filter(|_| is_generating)?;
        Worker::start(on_maze).inspect(|worker| worker.send(&order))
    });
    loading
}

impl Stage {
    fn of(source: &Source, maze: Option<Maze>) -> Option<Self> {
        let plain = |title: &str, puzzle: Puzzle| Self {
            title: title.to_owned(),
            greeting: HOW_TO_MOVE.to_owned(),
            save_id: puzzle.id(),
            puzzle,
            par: None,
            source: source.clone(),
            back: address::HOME,
            shared: None,
            rival: None,
        };
        let generated = |title: String, back| {
            let Maze { map, par } = maze.as_ref()?;
            Some(Self {
                par: Some(*par),
                back,
                ..plain(&title, Puzzle::new(map.parse().ok()?, TrapRule::default()))
            })
        };
        Some(match source {
            Source::Standard(rule) => plain("Standard map", Puzzle::new(Map::standard(), *rule)),
            Source::Daily(day) => generated(format!("Daily {day}"), address::HOME)?,
            Source::Endless(difficulty, _) => {
                generated(format!("Endless: {}", difficulty.name()), address::ENDLESS)?
            }
            Source::Level(level) => Self {
                greeting: level.insight.to_owned(),
                par: Some(level.par),
                back: address::LEVELS,
                ..plain(&format!("{}. {}", level.number(), level.name), level.puzzle())
            },
            Source::Link { link, .. } => {
                let puzzle = link.puzzle.clone();
                match &link.purpose {
                    Purpose::Play => plain("Custom map", puzzle),
                    Purpose::Watch(route) => Self {
                        source: Source::of(puzzle.clone()),
                        shared: Some(Rc::new(Game::replay(&puzzle, route).ok()?)),
                        ..plain("Shared route", puzzle)
                    },
                    Purpose::Beat(route) => {
                        let rival = Game::replay(&puzzle, route).ok()?;
                        Self {
                            greeting: format!(
                                "You are challenged to beat {}. Get out, and you see how it was done.",
                                rival.score()
                            ),
                            save_id: format!(
                                "{}-against-{:08x}",
                                puzzle.id(),
                                crc32(route.to_string().as_bytes())
                            ),
                            rival: Some(Rc::new(rival.clone())),
                            ..plain(&format!("Beat {}", rival.score()), puzzle)
                        }
                    }
                }
            }
        })
    }
}
