//! A course is a route, seen as the things that it meets.

use std::collections::HashMap;

use crate::{
    grid::{Direction, Position},
    labyrinth::{Event, Game},
};

/// A stop is a move that meets something, or that turns back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub at: Position,
    pub event: Event,
    /// The number of the move, counted from 1 at the start of the course.
    pub number: usize,
    /// The move wins or loses these points, besides the one that a step costs.
    pub points: i32,
    pub turns_back: bool,
}

pub struct Course {
    pub stops: Vec<Stop>,
    pub end: Game,
    /// This finds the stop at each coin, trap, drill and wall, which can be met only once.
    things: HashMap<Position, Stop>,
}

impl Course {
    /// Follows `moves` from where `game` stands. Returns `None` if one of them is refused.
    pub fn of(game: &Game, moves: &[Direction]) -> Option<Self> {
        let mut end = game.without_history();
        let mut stops = Vec::new();
        for (number, &way) in (1..).zip(moves) {
            let turns_back = end.steps() > 0 && way == end.body().heading().opposite();
            let effect = end.step(way).ok()?;
            if effect.event != Event::Floor || turns_back {
                stops.push(Stop {
                    at: effect.to,
                    event: effect.event,
                    number,
                    points: effect.points,
                    turns_back,
                });
            }
        }
        let things = stops.iter().filter(|stop| !matches!(stop.event, Event::Floor | Event::Bite));
        Some(Self { things: things.map(|stop| (stop.at, *stop)).collect(), stops, end })
    }

    /// Returns the coins, traps and drills in the order in which they are met, and then the exit.
    pub fn plan(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| stop.is_in_plan())
    }

    pub fn all(&self, event: Event) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(move |stop| stop.event == event)
    }

    /// Returns the stop at which this course meets the thing that another meets at `stop`.
    pub fn same_as(&self, stop: &Stop) -> Option<&Stop> {
        self.things.get(&stop.at)
    }

    /// Returns the first thing of a kind that this course meets and `other` never does.
    pub fn first_beyond(&self, other: &Self, event: Event) -> Option<&Stop> {
        self.all(event).find(|stop| other.same_as(stop).is_none())
    }
}

impl Stop {
    pub fn is_in_plan(&self) -> bool {
        matches!(self.event, Event::Coin | Event::Trap | Event::Drill | Event::Exit)
    }
}
