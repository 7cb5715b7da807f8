//! A puzzle and the setting it is played in.

use std::rc::Rc;

use super::{
    Context,
    address::{Mode, Source},
    challenge::Entry,
    jobs::GeneratedMaze,
    mazes,
};
use crate::{
    formats::{
        PackedMap,
        link::{Label, Purpose},
    },
    labyrinth::{Game, Idea, Puzzle},
    puzzles::{
        Kind,
        calendar::Day,
        daily::{Daily, Tier},
        levels::{Level, Tip},
    },
    saves::Saves,
};

#[derive(Debug, PartialEq)]
pub struct OpenedPuzzle {
    /// How it was opened.
    pub source: Source,
    /// Which maze it is. A link can hold a level, a daily or an endless maze.
    pub maze: Source,
    pub puzzle: Puzzle,
    /// Known in advance, and proven.
    pub par: Option<i32>,
    /// Somebody's moves, shown in place of a game by hand.
    pub shared: Option<Rc<Game>>,
    /// Somebody's try to beat. Its moves are hidden until the player is out and asks for them.
    pub rival: Option<Entry>,
}

/// What a maze is about. It may give the answer away, so it waits for a hint or for par.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Insight {
    OfLevel(&'static Level),
    Needs(Idea),
}

impl OpenedPuzzle {
    pub fn insight(&self) -> Option<Insight> {
        match (&self.maze, self.maze.recipe()) {
            (Source::Level(level), _) => {
                (level.tip == Tip::Insight).then_some(Insight::OfLevel(level))
            }
            (_, Some((kind @ Kind::OfTheWeek(_), seed))) => kind.idea(seed).map(Insight::Needs),
            _ => None,
        }
    }

    /// From what this browser knows. `None` for a maze that is still to be generated.
    pub fn known(source: &Source, &Context { saves, today, .. }: &Context) -> Option<Self> {
        let own = source.puzzle();
        let generated = possible_mazes(source, today).into_iter().find_map(|maze| {
            let (puzzle, par) = mazes::load(&maze, saves)?;
            own.as_ref().is_none_or(|own| *own == puzzle).then_some((maze, puzzle, Some(par)))
        });
        let (maze, puzzle, par) = match generated {
            Some(generated) => generated,
            None => match source.without_moves() {
                Source::Level(level) => (Source::Level(level), own?, Some(level.par)),
                maze => (maze, own?, None),
            },
        };
        let game = |route| Game::replay(&puzzle, route).ok().map(Rc::new);
        let (mut shared, mut rival) = (None, None);
        if let Source::Link { link, label, .. } = source {
            match &link.purpose {
                Purpose::Play => {}
                Purpose::Watch(route) => shared = game(route),
                Purpose::Beat(route) => {
                    rival = game(route).map(|game| Entry { game, had_help: label.had_help })
                }
            }
        }
        Some(Self { source: source.clone(), maze, puzzle, par, shared, rival })
    }

    /// A maze to generate before `source` can be opened, or told for what it is.
    pub fn missing_maze(source: &Source, context: &Context) -> Option<Source> {
        let is_known = Self::known(source, context).is_some_and(|opened| opened.par.is_some());
        let is_missing = |maze: &Source| !is_known && mazes::load(maze, context.saves).is_none();
        possible_mazes(source, context.today).into_iter().find(is_missing)
    }

    /// Stores a generated maze again, if a full store has given it up since it was opened.
    pub(super) fn keep_maze(&self, saves: &Saves) {
        if let (Some(_), Some(par)) = (self.maze.recipe(), self.par)
            && !mazes::is_stored(&self.maze, saves)
        {
            mazes::save(&self.maze, &GeneratedMaze { map: self.puzzle.map.clone(), par }, saves);
        }
    }

    /// A level, a daily or an endless maze: one to be solved, with the CPU modes out of the way.
    pub fn is_set_puzzle(&self) -> bool {
        self.par.is_some() || self.source.pack().is_some()
    }

    pub fn daily(&self) -> Option<Daily> {
        let Source::Daily(daily) = self.maze else { return None };
        Some(daily)
    }

    /// Whether this is a daily maze or a challenge, which are the two places that mention help.
    pub fn is_contest(&self) -> bool {
        self.daily().is_some() || self.rival.is_some()
    }

    /// Where it is played by hand. A shared route has no game of its own.
    pub fn href(&self, mode: Mode) -> String {
        if self.shared.is_some() { &self.maze } else { &self.source }.href(mode)
    }

    /// With its name and its tip, if its maker gave it any.
    pub fn packed_map(&self) -> PackedMap {
        self.maze
            .packed_map()
            .cloned()
            .unwrap_or_else(|| PackedMap::new("", "", self.puzzle.clone()))
    }

    /// What a link has to say, for the maze to keep its name.
    pub fn label(&self) -> Label {
        let PackedMap { name, tip, .. } = self.packed_map();
        Label {
            name,
            tip,
            address: self.maze.recipe().map(|_| self.maze.href(Mode::Manual)).unwrap_or_default(),
            had_help: false,
        }
    }
}

/// The generated mazes that it may be. A link that names none may be a daily that still counts.
fn possible_mazes(source: &Source, today: Day) -> Vec<Source> {
    let Source::Link { link, .. } = source else {
        return Vec::from_iter(source.recipe().map(|_| source.clone()));
    };
    let days = [today, today.before(), today.after()];
    let dailies =
        days.into_iter().flat_map(|day| Tier::ALL.map(|tier| Source::Daily(tier.on(day))));
    let mut mazes = source.claim(today).map_or_else(|| dailies.collect(), |claim| vec![claim]);
    mazes.retain(|maze| maze.recipe().is_some_and(|(kind, _)| kind.could_make(&link.puzzle.map)));
    mazes
}
