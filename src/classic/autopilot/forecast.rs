//! A forecast says what a route costs: its own moves, and the moves that its outcome adds to the
//! way to later mice.

use super::{
    streets::Streets,
    timetable::{NEVER, Timetable},
};

/// The weights are tuned by play, against 1 for a unit of [`roughness`].
pub const MOVE_COST: u64 = 640;
const DISTANCE_COST: u64 = 900;
/// Distance is also squared, because a cell that is far off stays far off for many mice.
const SQUARED_DISTANCE_COST: u64 = 2;

pub struct Forecast {
    cost: u64,
    /// This holds the moves from the mouse to each cell where the next mouse may fall, and 0 for
    /// the other cells.
    distances: Vec<u16>,
}

impl Forecast {
    pub fn new(streets: &Streets, timetable: &Timetable, route: &[usize]) -> Self {
        let moves = route.len() - 1;
        let Timetable { mut opens, length } = timetable.after(route);
        let size = streets.size();
        let roughness = roughness(&opens, length, size.width.into());
        let free = (size.width - 2) * (size.height - 2) - length;

        let mut distances = vec![0; opens.len()];
        let mut queue = vec![(0, 0); opens.len()];
        queue[0] = (route[moves] as u16, 0);
        opens[route[moves]] = NEVER;
        let mut next = 0;
        let mut queued = 1;
        let mut found = 0;
        let mut total = 0;
        while found < free && next < queued {
            let from = queue[next].0;
            let distance = queue[next].1 + 1;
            next += 1;
            for &cell in &streets.exits(from.into()) {
                if opens[cell] == 0 {
                    distances[cell] = distance;
                    let distance = u64::from(distance);
                    total += (DISTANCE_COST + SQUARED_DISTANCE_COST * distance) * distance;
                    found += 1;
                }
                if opens[cell] <= distance {
                    opens[cell] = NEVER;
                    queue[queued] = (cell as u16, distance);
                    queued += 1;
                }
            }
        }
        let cost = MOVE_COST * moves as u64 + total / u64::from(free.max(1)) + roughness;
        Self { cost, distances }
    }

    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn cells_beyond(&self, reach: usize) -> Vec<bool> {
        self.distances.iter().map(|&distance| usize::from(distance) > reach).collect()
    }
}

/// Returns the sum of the differences between neighbours' opening times. The sum is low when the
/// free space is compact and stays so as the tail moves on. A wall counts as the head, so hugging a
/// wall pays.
fn roughness(opens: &[u16], length: u16, width: usize) -> u64 {
    let east = &opens[1..];
    let south = &opens[width..];
    let mut sum = 0;
    for cell in 0..south.len() {
        let here = opens[cell].min(length);
        let east = east[cell].min(length);
        let south = south[cell].min(length);
        sum += u32::from(here.abs_diff(east) + here.abs_diff(south));
    }
    sum.into()
}
