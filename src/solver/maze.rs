//! A [`Maze`] is the solver's own, faster picture of a game in progress.
//!
//! One fact keeps the picture small: the time when a spot was last entered says both whether the
//! spot is used up and whether entering it bites. Every route is replayed by [`Game`] before it is
//! believed.

use crate::{
    grid::{Cell, Direction, Position},
    labyrinth::{COIN_POINTS, DRILLS_PER_PICKUP, Game, Route, TrapRule},
};

/// An index into the map with a border added, so that a neighbour is always one addition away.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Floor,
    Wall,
    Coin,
    Trap,
    Drill,
    Exit,
    Outside,
}

/// What the snake holds. `entering` and `returning` restate [`Game::step`], and a test checks that
/// they agree with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inventory {
    pub score: i32,
    pub coins: i32,
    pub drills: i32,
}

#[derive(Clone)]
pub struct Maze {
    pub kinds: Vec<Kind>,
    /// The column and row of each spot are stored to save dividing.
    places: Vec<(i16, i16)>,
    stride: usize,
    /// The snake's spots run from the tip of the tail to the head.
    pub body: Vec<Spot>,
    pub exit: Spot,
    pub inventory: Inventory,
    pub trap_rule: TrapRule,
}

impl Inventory {
    /// Returns the inventory after a step onto a spot that has not been entered before. A wall may
    /// overdraw the drills.
    pub fn entering(mut self, kind: Kind, trap_rule: TrapRule) -> Self {
        self.score -= 1;
        match kind {
            Kind::Coin => return self.holding(self.coins + 1),
            Kind::Trap if trap_rule == TrapRule::Coins => return self.holding(self.coins / 2),
            Kind::Trap => {
                self.score = self.score.min(self.score / 2);
                self.coins /= 2;
            }
            Kind::Drill => self.drills += DRILLS_PER_PICKUP as i32,
            Kind::Wall => self.drills -= 1,
            Kind::Floor | Kind::Exit | Kind::Outside => {}
        }
        self
    }

    /// Returns the inventory after a step onto a spot that was entered `age` steps before this one.
    pub fn returning(mut self, age: usize) -> Self {
        self.score -= 1;
        self.holding(self.coins.min(age as i32 - 1))
    }

    fn holding(self, coins: i32) -> Self {
        Self { score: self.score + COIN_POINTS * (coins - self.coins), coins, ..self }
    }
}

impl Maze {
    pub fn of(game: &Game) -> Self {
        let grid = game.grid();
        let size = grid.size();
        let stride = usize::from(size.width) + 2;
        let spot = |at: Position| (usize::from(at.y) + 1) * stride + usize::from(at.x) + 1;
        let mut kinds = vec![Kind::Outside; stride * (usize::from(size.height) + 2)];
        for at in size.positions() {
            kinds[spot(at)] = match grid[at] {
                Cell::Floor | Cell::Start => Kind::Floor,
                Cell::Wall => Kind::Wall,
                Cell::Coin => Kind::Coin,
                Cell::Trap => Kind::Trap,
                Cell::Drill => Kind::Drill,
                Cell::Exit => Kind::Exit,
            };
        }
        Self {
            places: (0..kinds.len())
                .map(|spot| ((spot % stride) as i16, (spot / stride) as i16))
                .collect(),
            kinds,
            stride,
            body: game.body().segments().rev().map(spot).collect(),
            exit: spot(game.puzzle().map.exit()),
            inventory: Inventory {
                score: game.score(),
                coins: game.coins() as i32,
                drills: game.drills() as i32,
            },
            trap_rule: game.puzzle().trap_rule,
        }
    }

    pub fn area(&self) -> usize {
        self.kinds.len()
    }

    pub fn spot(&self, at: Position) -> Spot {
        (usize::from(at.y) + 1) * self.stride + usize::from(at.x) + 1
    }

    pub fn head(&self) -> Spot {
        self.body[self.body.len() - 1]
    }

    /// Returns the four neighbours in the order of [`Direction::ALL`].
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot + 1, spot + self.stride, spot - 1]
    }

    /// Returns the distance between two spots if nothing were in the way.
    pub fn apart(&self, a: Spot, b: Spot) -> i32 {
        let (across, down) = self.offsets(a, b);
        across + down
    }

    /// Returns how many columns, and how many rows, two spots are apart.
    pub fn offsets(&self, a: Spot, b: Spot) -> (i32, i32) {
        let a = self.places[a];
        let b = self.places[b];
        ((a.0 - b.0).abs().into(), (a.1 - b.1).abs().into())
    }

    pub fn spots(&self, kind: Kind) -> impl Iterator<Item = Spot> + Clone {
        (0..self.area()).filter(move |&spot| self.kinds[spot] == kind)
    }

    /// Returns the head, followed by each spot that `moves` lead to from there.
    pub fn path(&self, moves: &[Direction]) -> Vec<Spot> {
        let mut path = vec![self.head()];
        for &direction in moves {
            path.push(self.neighbours(path[path.len() - 1])[direction as usize]);
        }
        path
    }

    /// Returns the moves along a path of neighbouring spots.
    pub fn moves(&self, path: &[Spot]) -> Route {
        let way = |pair: &[Spot]| self.neighbours(pair[0]).iter().position(|&next| next == pair[1]);
        path.windows(2).map(|pair| Direction::ALL[way(pair).expect("a path has no gaps")]).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::common::{directions, games, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn an_inventory_follows_the_game_step_by_step(
            mut game in games(),
            tries in directions(80),
        ) {
            let maze = Maze::of(&game);
            let mut entered: HashMap<Spot, usize> = maze.body.iter().copied().zip(0..).collect();
            let mut inventory = maze.inventory;
            let mut head = maze.head();
            let mut now = maze.body.len();
            for direction in tries {
                let to = maze.neighbours(head)[direction as usize];
                let next = match entered.get(&to) {
                    Some(time) => inventory.returning(now - time),
                    None => inventory.entering(maze.kinds[to], maze.trap_rule),
                };
                let is_allowed =
                    head != maze.exit && maze.kinds[to] != Kind::Outside && next.drills >= 0;
                prop_assert_eq!(game.step(direction).is_ok(), is_allowed);
                if is_allowed {
                    prop_assert_eq!(next, Maze::of(&game).inventory);
                    entered.insert(to, now);
                    inventory = next;
                    head = to;
                    now += 1;
                }
            }
        }
    }
}
