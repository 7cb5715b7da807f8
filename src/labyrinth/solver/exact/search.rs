//! Depth-first branch and bound, move by move under the full rules, for a route that reaches a target.
//!
//! It may forgive bites far down the tail, which lets many more positions share a proof. It begins
//! by minding only the neck, and minds more whenever forgiveness has let a route through.

use super::{
    proof::{Proof, Proofs, Reliance, State},
    relaxation::{HOPELESS, Relaxation, Standing},
    restriction::Restriction,
    trail::{Time, Trail},
    walls::WallSet,
};
use crate::grid::Direction;
use crate::labyrinth::{
    MAX_MOVES, TrapRule,
    solver::{
        Work,
        maze::{Inventory, Kind, Maze, Spot},
    },
};

const WORK_PER_RUN: Work = 4_000;
/// The age of the neck. The relaxation counts on turning back never being forgiven.
const LEAST_HORIZON: u32 = 2;

#[derive(Clone, Copy)]
struct Move {
    to: Spot,
    /// Floor, if the spot has been entered before.
    met: Kind,
    inventory: Inventory,
    ceiling: i32,
    /// The age of the youngest segment that the path has been forgiven for biting.
    forgiven: Option<u32>,
}

struct Node {
    state: State,
    has_taken_coin: bool,
    /// Only forks and coins go in the table: a corridor is quicker to walk than to look up.
    is_fork: bool,
    /// Moves not yet tried, the most promising last.
    moves: [Move; 4],
    untried: usize,
    proof: Proof,
}

/// What a run of the search has come to.
pub enum Outcome {
    Unfinished,
    /// A path from the head that may reach the target. The real rules have the last word.
    Found(Vec<Spot>),
    /// The pass is over: no route ends above this. It is below the target unless one was found.
    Ceiling(i32),
}

pub struct Search {
    trail: Trail,
    root: State,
    root_time: Time,
    nodes: Vec<Node>,
    proofs: Proofs,
    /// Only for a search from a puzzle's start. It may grow between passes.
    pub restriction: Restriction,
    wall_bits: Vec<u8>,
    /// Biting a segment older than this is forgiven.
    horizon: u32,
    /// The pass forgave too much, and is being wound up.
    is_abandoned: bool,
}

impl Search {
    pub fn new(maze: &Maze, table_bytes: usize) -> Self {
        let trail = Trail::new(maze);
        Self {
            root: State::new(maze.inventory),
            root_time: trail.now(),
            trail,
            nodes: Vec::new(),
            proofs: Proofs::new(maze.trap_rule, table_bytes),
            restriction: Restriction::default(),
            wall_bits: WallSet::bits(maze),
            horizon: LEAST_HORIZON,
            is_abandoned: false,
        }
    }

    pub fn return_to_first_position(&mut self, maze: &Maze) {
        (self.trail, self.root) = (Trail::new(maze), State::new(maze.inventory));
        self.root_time = self.trail.now();
        self.go_on(maze, &[]);
    }

    /// Searches from the position after these moves from now on, keeping the table.
    pub fn go_on(&mut self, maze: &Maze, moves: &[Direction]) {
        while self.trail.now() > self.root_time {
            self.trail.pop();
        }
        for &way in moves {
            let to = maze.neighbours(self.trail.head())[way as usize];
            let met = self.kind_at(maze, to);
            let inventory = match self.trail.last_visit(to) {
                Some(time) => self.root.inventory.returning(self.age(time) as usize),
                None => self.root.inventory.entering(met, maze.trap_rule),
            };
            self.root = self.root.after(to, met, self.wall_bits[to], inventory);
            self.trail.push(to);
        }
        (self.root_time, self.horizon) = (self.trail.now(), LEAST_HORIZON);
        self.nodes.clear();
    }

    /// Searches for a little while. `target` may rise during a pass.
    pub fn run(
        &mut self,
        maze: &Maze,
        relaxation: &mut Relaxation,
        target: i32,
    ) -> (Work, Outcome) {
        let mut work = relaxation.visit();
        if self.nodes.is_empty() {
            self.is_abandoned = false;
            self.root.progress = self.restriction.at_the_start();
            self.root.restriction_key = self.restriction.key(self.root.progress, 0);
            relaxation.begin(|coin| self.trail.last_visit(coin).is_some());
            work += relaxation.look_ahead(maze, self.standing(&self.root), target);
            let root = self.expand(maze, relaxation, target, self.root, None);
            self.nodes.push(root);
        }
        while work < WORK_PER_RUN {
            let depth = self.nodes.len();
            let node = &mut self.nodes[depth - 1];
            if node.untried == 0 {
                if let Some(ceiling) = self.close(relaxation) {
                    return (work, Outcome::Ceiling(ceiling));
                }
                continue;
            }
            node.untried -= 1;
            let next = node.moves[node.untried];
            if next.ceiling < target || self.is_abandoned || depth > MAX_MOVES {
                node.proof.allow(next.ceiling);
            } else if next.met == Kind::Exit {
                node.proof.allow(next.ceiling);
                if let Some(age) = next.forgiven {
                    self.widen_horizon(age);
                }
                return (
                    work,
                    Outcome::Found([self.trail.since(self.root_time), &[next.to]].concat()),
                );
            } else if halves_score(maze, next.met) && self.horizon < u32::MAX {
                node.proof.allow(next.ceiling);
                self.widen_horizon(u32::MAX);
            } else {
                work += relaxation.visit() + self.descend(maze, relaxation, target, next);
            }
        }
        (work, Outcome::Unfinished)
    }

    fn widen_horizon(&mut self, horizon: u32) {
        debug_assert!(horizon > self.horizon);
        (self.horizon, self.is_abandoned) = (horizon, true);
    }

    fn descend(
        &mut self,
        maze: &Maze,
        relaxation: &mut Relaxation,
        target: i32,
        next: Move,
    ) -> Work {
        let parent = self.nodes.len() - 1;
        if halves_score(maze, next.met) {
            self.nodes[parent].proof.rely_on(Reliance::ExactTail);
        }
        let mut state = self.nodes[parent].state.after(
            next.to,
            next.met,
            self.wall_bits[next.to],
            next.inventory,
        );
        state.progress = self.restriction.after(state.progress, next.to, next.met);
        state.restriction_key = self.restriction.key(state.progress, self.trail.head());
        self.trail.push(next.to);
        // Listing the moves costs less than a look in the table, unless there is a tour to work out.
        let takes_coin = next.met == Kind::Coin;
        let early =
            (!takes_coin).then(|| self.expand(maze, relaxation, target, state, next.forgiven));
        let settled = match &early {
            Some(node) if node.untried == 0 => Some(node.proof),
            Some(node) if node.untried == 1 => None,
            _ => self.proofs.recall(&self.trail, &state, target),
        };
        if let Some(proof) = settled {
            self.nodes[parent].proof.include(&proof);
            self.trail.pop();
            return 0;
        }
        let mut work = 0;
        let node = early.unwrap_or_else(|| {
            relaxation.take_coin(next.to);
            work = relaxation.look_ahead(maze, self.standing(&state), target);
            Node {
                has_taken_coin: true,
                ..self.expand(maze, relaxation, target, state, next.forgiven)
            }
        });
        self.nodes.push(node);
        work
    }

    fn standing(&self, state: &State) -> Standing {
        Standing { spot: self.trail.head(), inventory: state.inventory, traps_met: state.traps_met }
    }

    /// Lists the moves that might reach the target, and accounts for the others.
    fn expand(
        &self,
        maze: &Maze,
        relaxation: &Relaxation,
        target: i32,
        state: State,
        forgiven: Option<u32>,
    ) -> Node {
        let held = state.inventory;
        let unused = Move { to: 0, met: Kind::Floor, inventory: held, ceiling: HOPELESS, forgiven };
        let (mut moves, mut untried, mut proof) = ([unused; 4], 0, Proof::new());
        for to in maze.neighbours(self.trail.head()) {
            let met = self.kind_at(maze, to);
            if met == Kind::Outside
                || met == Kind::Wall && !relaxation.may_drill()
                || met == Kind::Exit && self.restriction.forbids_leaving(state.progress)
                || self.restriction.forbids_turns && Some(to) == self.trail.neck()
            {
                continue;
            }
            let mut next =
                Move { to, met, inventory: held.entering(met, maze.trap_rule), ..unused };
            let traps_met = state.traps_met + u16::from(met == Kind::Trap);
            let gain = relaxation.gain(to);
            let ceiling_with = |inventory| {
                relaxation.ceiling(maze, Standing { spot: to, inventory, traps_met }, gain)
            };
            // The relaxation counts a coin on the spot itself.
            let counted = if met == Kind::Coin {
                held.entering(Kind::Floor, maze.trap_rule)
            } else {
                next.inventory
            };
            next.ceiling = ceiling_with(counted);
            // A move that falls short even unbitten, or through no wall, relies on neither.
            if next.ceiling >= target && met == Kind::Wall {
                proof.rely_on_wall(self.wall_bits[to]);
                if held.drills == 0 {
                    continue;
                }
            } else if let Some(time) = self.trail.last_visit(to).filter(|_| next.ceiling >= target)
            {
                let (age, bitten) = (self.age(time), held.returning(self.age(time) as usize));
                if bitten != next.inventory && age > self.horizon {
                    next.forgiven = Some(forgiven.map_or(age, |youngest| youngest.min(age)));
                } else if bitten != next.inventory {
                    (next.inventory, next.ceiling) = (bitten, ceiling_with(bitten));
                    proof.rely_on(Reliance::Since(time));
                    if self.restriction.forbids_bites {
                        continue;
                    }
                }
            }
            if next.ceiling < target {
                proof.allow(next.ceiling);
            } else {
                moves[untried] = next;
                untried += 1;
            }
        }
        // Drilling comes last, so that the proofs which keep their drills are there to rule it out.
        moves[..untried].sort_unstable_by_key(|next| {
            (next.met != Kind::Wall, next.ceiling, next.inventory.score)
        });
        Node { state, has_taken_coin: false, is_fork: untried > 1, moves, untried, proof }
    }

    /// Leaves a finished node. Returns the ceiling if that was the root.
    fn close(&mut self, relaxation: &mut Relaxation) -> Option<i32> {
        let Node { state, proof, has_taken_coin, is_fork, .. } =
            self.nodes.pop().expect("a pass has a root");
        if is_fork || has_taken_coin {
            self.proofs.remember(&self.trail, &state, &proof);
        }
        let Some(parent) = self.nodes.last_mut() else { return Some(proof.ceiling) };
        parent.proof.include(&proof);
        if has_taken_coin {
            relaxation.put_back(self.trail.head());
        }
        self.trail.pop();
        None
    }

    fn kind_at(&self, maze: &Maze, spot: Spot) -> Kind {
        if self.trail.last_visit(spot).is_some() { Kind::Floor } else { maze.kinds[spot] }
    }

    /// How many steps back `time` will be after the next one.
    fn age(&self, time: Time) -> u32 {
        self.trail.now() + 1 - time
    }
}

/// Such a trap halves the tail for free, after which a shorter tail can be the better one. So
/// nothing that leads to it may forgive a bite, or stand for another tail.
fn halves_score(maze: &Maze, met: Kind) -> bool {
    maze.trap_rule == TrapRule::Score && met == Kind::Trap
}
