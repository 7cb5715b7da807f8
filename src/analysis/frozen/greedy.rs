//! The greedy players score what a player would without planning. They are the yardstick for
//! whether a maze needs thought.
//!
//! Each player follows its ties every way and with four habits, and the best result counts.
//! Generated mazes are accepted by these numbers, so a change here changes what a seed means.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
};

use crate::{
    grid::{Cell, Direction},
    labyrinth::{Event, Game, Puzzle},
};

#[derive(Clone, Copy)]
struct Habit {
    drills: bool,
    /// A careful player goes round traps and its own tail, where it can.
    is_careful: bool,
}

const HABITS: [Habit; 4] = [
    Habit { drills: false, is_careful: false },
    Habit { drills: false, is_careful: true },
    Habit { drills: true, is_careful: false },
    Habit { drills: true, is_careful: true },
];

/// Returns the best score of heading straight for the exit.
pub fn shortest_route(puzzle: &Puzzle) -> Option<i32> {
    shortest_route_game(puzzle).map(|game| game.score())
}

/// Returns the best score of always going for the nearest coin, and for the exit when none is left.
pub fn nearest_coin(puzzle: &Puzzle) -> Option<i32> {
    nearest_coin_game(puzzle).map(|game| game.score())
}

pub fn shortest_route_game(puzzle: &Puzzle) -> Option<Game> {
    let start = Game::new(puzzle);
    HABITS.into_iter().flat_map(|habit| habit.go(&start, Event::Exit)).max_by_key(Game::score)
}

pub fn nearest_coin_game(puzzle: &Puzzle) -> Option<Game> {
    HABITS.into_iter().filter_map(|habit| habit.gather(puzzle)).max_by_key(Game::score)
}

impl Habit {
    fn gather(self, puzzle: &Puzzle) -> Option<Game> {
        let mut games = vec![Game::new(puzzle)];
        let mut best = None;
        while !games.is_empty() {
            let mut further = Vec::new();
            for game in &games {
                let at_coins = self.go(game, Event::Coin);
                if at_coins.is_empty() {
                    best =
                        self.go(game, Event::Exit).into_iter().chain(best).max_by_key(Game::score);
                }
                further.extend(at_coins);
            }
            games = distinct(further, |game| game.grid().find(Cell::Coin).collect::<Vec<_>>());
        }
        best
    }

    fn go(self, from: &Game, goal: Event) -> Vec<Game> {
        let arrivals = self.soonest(from, goal);
        if arrivals.is_empty() && self.is_careful {
            return Self { is_careful: false, ..self }.soonest(from, goal);
        }
        arrivals
    }

    /// Returns the game after each way to meet `goal` in the fewest steps.
    fn soonest(self, from: &Game, goal: Event) -> Vec<Game> {
        let drills_found = |game: &Game| game.drills() + game.tally().walls_drilled;
        let place = |game: &Game| {
            (game.body().head(), self.drills.then(|| (game.drills(), drills_found(game))))
        };
        let mut first_reached = HashMap::from([(place(from), from.steps())]);
        let mut layer = vec![from.clone()];
        while !layer.is_empty() {
            let mut next = Vec::new();
            let mut arrivals = Vec::new();
            for (game, direction) in
                layer.iter().flat_map(|game| Direction::ALL.map(|way| (game, way)))
            {
                let Ok(effect) = game.effect(direction) else { continue };
                let is_allowed = match effect.event {
                    Event::Exit => goal == Event::Exit,
                    Event::Wall => self.drills,
                    Event::Trap | Event::Bite => !self.is_careful || effect.points == 0,
                    _ => true,
                };
                let Some(game) =
                    is_allowed.then(|| game.clone().continued(&[direction]).ok()).flatten()
                else {
                    continue;
                };
                if effect.event == goal {
                    arrivals.push(game);
                } else if *first_reached.entry(place(&game)).or_insert(game.steps()) == game.steps()
                {
                    next.push(game);
                }
            }
            if !arrivals.is_empty() {
                return arrivals;
            }
            layer = distinct(next, |_| ());
        }
        Vec::new()
    }
}

/// Keeps only the best of any games in which the snake stands alike and which agree in `detail`.
fn distinct<D: Eq + Hash>(mut games: Vec<Game>, detail: impl Fn(&Game) -> D) -> Vec<Game> {
    let mut seen = HashSet::new();
    games.sort_by_key(|game| -game.score());
    games.retain(|game| {
        let body = game.body();
        seen.insert((body.head(), body.heading(), game.coins(), game.drills(), detail(game)))
    });
    games
}
