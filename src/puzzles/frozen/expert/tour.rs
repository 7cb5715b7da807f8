//! This file measures tours of the coins by a snake with no tail.

use crate::{
    grid::{Cell, Position},
    labyrinth::{COIN_POINTS, Map, START_SCORE},
    puzzles::frozen::walks::{UNREACHABLE, steps_from},
};

/// This table holds the steps to each coin. It has a row from each coin, and a last row from the
/// start.
pub struct Legs(Vec<Vec<u16>>);

impl Legs {
    pub fn on_foot(map: &Map) -> Self {
        Self::new(map, |from| steps_from(map.grid(), from))
    }

    pub fn ignoring_walls(map: &Map) -> Self {
        Self::new(map, |from| move |to| from.manhattan_distance(to))
    }

    fn new<Steps: Fn(Position) -> u16>(map: &Map, steps_from: impl Fn(Position) -> Steps) -> Self {
        let coins = || map.grid().find(Cell::Coin);
        Self(
            coins()
                .chain([map.start()])
                .map(|from| coins().map(steps_from(from)).collect())
                .collect(),
        )
    }

    /// Returns how many legs it takes to go on to the nearest coin each time, following every tie.
    pub fn nearest_coin_legs(&self) -> usize {
        let start = self.0.len() - 1;
        let mut tours = vec![(0u32, start)];
        let mut legs = 0;
        while !tours.is_empty() {
            let mut further = Vec::new();
            for (taken, last) in tours {
                let steps = &self.0[last];
                let left =
                    (0..start).filter(|&coin| taken & 1 << coin == 0 && steps[coin] != UNREACHABLE);
                let least = left.clone().map(|coin| steps[coin]).min();
                further.extend(
                    left.filter(|&coin| Some(steps[coin]) == least)
                        .map(|coin| (taken | 1 << coin, coin)),
                );
            }
            further.sort_unstable();
            further.dedup();
            legs += further.len();
            tours = further;
        }
        legs
    }
}

/// Returns the best score if there were no walls, no traps and no tail, by Held and Karp's method.
pub fn open_field_score(map: &Map) -> i32 {
    let coins: Vec<_> = map.grid().find(Cell::Coin).collect();
    let Legs(legs) = Legs::ignoring_walls(map);
    let count = coins.len();
    let to_exit = |from: Position| i32::from(from.manhattan_distance(map.exit()));
    // For each set of coins and each coin taken last, this holds the fewest steps that take them
    // all.
    let mut tours = vec![UNREACHABLE; count << count];
    let mut best = -to_exit(map.start());
    for taken in 1..1usize << count {
        for last in (0..count).filter(|coin| taken & 1 << coin != 0) {
            let before = taken ^ 1 << last;
            let steps = if before == 0 {
                legs[count][last]
            } else {
                let ways = tours[before * count..].iter().zip(&legs[last]);
                ways.fold(UNREACHABLE, |least, (tour, &leg)| least.min(tour.saturating_add(leg)))
            };
            tours[taken * count + last] = steps;
            let prizes = COIN_POINTS * taken.count_ones() as i32;
            best = best.max(prizes - i32::from(steps) - to_exit(coins[last]));
        }
    }
    START_SCORE + best
}
