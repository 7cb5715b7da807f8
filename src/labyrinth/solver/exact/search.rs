//! A depth-first search, move by move under the full rules, for a route that reaches a target.
//!
//! On open floor the same position is reached with countless shapes of tail. So each result notes
//! how much of the tail it depended on, and serves for every tail that begins alike: the rest could
//! only add bites, and a bite never leaves more coins than no bite.
//!
//! For the same reason it may forgive bites far down the tail, which makes many more results alike.
//! It begins by minding only the neck, and minds more whenever forgiveness has let a route through.

use super::{
    memo::{Lesson, Memo},
    outlook::{HOPELESS, Outlook},
};
use crate::labyrinth::{
    MAX_MOVES, TrapRule,
    solver::{
        Work,
        maze::{Kind, Maze, Purse, Spot},
        scramble,
    },
};

const WORK_PER_RUN: Work = 4_000;
/// Marks a lesson that holds for its own tail only, and may not be generalised further up either.
const WHOLE_TAIL: u16 = u16::MAX;

/// A ceiling, and the earliest time on the path that it relies on.
#[derive(Clone, Copy)]
struct Limit {
    ceiling: i32,
    relies_on: usize,
}

#[derive(Clone, Copy)]
struct Move {
    to: Spot,
    purse: Purse,
    ceiling: i32,
    /// The age of the youngest segment that the path has been forgiven for biting.
    forgiven: Option<u32>,
}

struct Node {
    purse: Purse,
    forgiven: Option<u32>,
    traps_met: u16,
    /// A hash of the spots used up.
    used: u64,
    /// When the head's spot was entered before this, if it was.
    earlier_visit: Option<u32>,
    /// Moves not yet tried, the most promising last.
    moves: [Move; 4],
    untried: usize,
    /// Over the moves dealt with.
    limit: Limit,
}

pub struct Search {
    /// The body that the search began with, then a spot for each node after the root.
    path: Vec<Spot>,
    /// A running hash of the path's moves, so that any stretch of it hashes in one operation.
    path_hashes: Vec<u64>,
    /// Each spot's latest place in `path`.
    visits: Vec<Option<u32>>,
    nodes: Vec<Node>,
    memo: Memo,
    /// Biting a segment older than this is forgiven.
    horizon: u32,
    /// The pass forgave too much, and is being wound up.
    is_abandoned: bool,
}

impl Limit {
    const NOTHING: Self = Self::anywhere(HOPELESS);

    const fn anywhere(ceiling: i32) -> Self {
        Self { ceiling, relies_on: usize::MAX }
    }

    fn include(&mut self, other: Self) {
        self.ceiling = self.ceiling.max(other.ceiling);
        self.relies_on = self.relies_on.min(other.relies_on);
    }
}

impl Search {
    pub fn new(maze: &Maze) -> Self {
        let visits = vec![None; maze.area()];
        let mut search = Self {
            path: Vec::new(),
            path_hashes: Vec::new(),
            visits,
            nodes: Vec::new(),
            memo: Memo::new(),
            horizon: 2,
            is_abandoned: false,
        };
        for &spot in &maze.body {
            search.extend_path(spot);
        }
        search
    }

    /// Searches for a little while. At the end of a pass, returns a ceiling on all routes, which is
    /// below `target` unless one was found. `target` may rise during a pass.
    pub fn run(
        &mut self,
        maze: &Maze,
        outlook: &mut Outlook,
        target: i32,
        found: &mut Option<Vec<Spot>>,
    ) -> (Work, Option<i32>) {
        let node_work = 10 + outlook.coin_count().min(256) as Work / 5;
        let mut work = node_work;
        if self.nodes.is_empty() {
            self.is_abandoned = false;
            self.open(maze, outlook, target, Node::new(maze.purse, 0, 0, None));
        }
        while work < WORK_PER_RUN && found.is_none() {
            let depth = self.nodes.len();
            let node = &mut self.nodes[depth - 1];
            if node.untried == 0 {
                if let Some(ceiling) = self.close(maze, outlook) {
                    return (work, Some(ceiling));
                }
                continue;
            }
            node.untried -= 1;
            let next = node.moves[node.untried];
            let is_promising = next.ceiling >= target && !self.is_abandoned;
            if is_promising && next.to == maze.exit {
                *found = Some([&self.path[maze.body.len() - 1..], &[next.to]].concat());
                if let Some(age) = next.forgiven {
                    self.widen_horizon(age);
                }
            } else if is_promising && self.horizon < u32::MAX && self.halves_score(maze, next.to) {
                self.widen_horizon(u32::MAX);
            } else if is_promising && depth <= MAX_MOVES {
                work += node_work + self.descend(maze, outlook, target, next);
                continue;
            }
            self.nodes[depth - 1].limit.include(Limit::anywhere(next.ceiling));
        }
        (work, None)
    }

    fn widen_horizon(&mut self, horizon: u32) {
        (self.horizon, self.is_abandoned) = (horizon, true);
    }

    /// Such a trap halves the tail for free, after which a shorter tail can be the better one. So
    /// nothing that leads to it may forgive a bite, or stand for another tail.
    fn halves_score(&self, maze: &Maze, spot: Spot) -> bool {
        maze.trap_rule == TrapRule::Score
            && maze.kinds[spot] == Kind::Trap
            && self.visits[spot].is_none()
    }

    fn descend(
        &mut self,
        maze: &Maze,
        outlook: &mut Outlook,
        target: i32,
        Move { to, purse, forgiven, .. }: Move,
    ) -> Work {
        let halves_score = self.halves_score(maze, to);
        let earlier_visit = self.extend_path(to);
        let kind = if earlier_visit.is_some() { Kind::Floor } else { maze.kinds[to] };
        let depth = self.nodes.len();
        let parent = &mut self.nodes[depth - 1];
        if halves_score {
            parent.limit.relies_on = 0;
        }
        let used = parent.used ^ if kind == Kind::Floor { 0 } else { scramble(to as u64) };
        let traps_met = parent.traps_met + u16::from(kind == Kind::Trap);
        let node = Node { forgiven, ..Node::new(purse, traps_met, used, earlier_visit) };
        if let Some(limit) = self.recall(maze, &node, target) {
            self.nodes[depth - 1].limit.include(limit);
            self.shorten_path(earlier_visit);
            return 0;
        }
        let work = if kind == Kind::Coin { outlook.take_coin(to) } else { 0 };
        self.open(maze, outlook, target, node);
        work
    }

    /// Lists the moves that might reach the target, and accounts for the others.
    fn open(&mut self, maze: &Maze, outlook: &Outlook, target: i32, mut node: Node) {
        for to in maze.neighbours(self.head()) {
            let visit = self.visits[to];
            let kind = if visit.is_some() { Kind::Floor } else { maze.kinds[to] };
            if kind == Kind::Outside || kind == Kind::Wall && node.purse.drills == 0 {
                continue;
            }
            let mut purse = node.purse.entering(kind, maze.trap_rule);
            let (gain, traps_met) =
                (outlook.gain(maze, to), node.traps_met + u16::from(kind == Kind::Trap));
            let ceiling_with = |purse| outlook.ceiling(maze, to, purse, gain, traps_met);
            // The gain counts a coin on this spot already.
            let coinless = node.purse.entering(Kind::Floor, maze.trap_rule);
            let mut ceiling = ceiling_with(if kind == Kind::Coin { coinless } else { purse });
            let mut forgiven = node.forgiven;
            // A move that falls short even unbitten does so with any tail.
            if let Some(time) = visit.filter(|_| ceiling >= target) {
                let age = self.path.len() as u32 - time;
                let bitten = node.purse.returning(age as usize);
                if bitten != purse && age > self.horizon {
                    forgiven = Some(forgiven.map_or(age, |youngest| youngest.min(age)));
                } else if bitten != purse {
                    (purse, ceiling) = (bitten, ceiling_with(bitten));
                    node.limit.relies_on = node.limit.relies_on.min(time as usize);
                }
            }
            if ceiling < target {
                node.limit.include(Limit::anywhere(ceiling));
            } else {
                node.moves[node.untried] = Move { to, purse, ceiling, forgiven };
                node.untried += 1;
            }
        }
        node.moves[..node.untried].sort_by_key(|next| (next.ceiling, next.purse.score));
        self.nodes.push(node);
    }

    /// Leaves a finished node. Returns the ceiling if that was the root.
    fn close(&mut self, maze: &Maze, outlook: &mut Outlook) -> Option<i32> {
        let node = self.nodes.pop().expect("a pass has a root");
        self.learn(&node);
        let Some(parent) = self.nodes.last_mut() else { return Some(node.limit.ceiling) };
        parent.limit.include(node.limit);
        if node.earlier_visit.is_none() && maze.kinds[self.head()] == Kind::Coin {
            outlook.put_back(self.head());
        }
        self.shorten_path(node.earlier_visit);
        None
    }

    fn learn(&mut self, node: &Node) {
        let Limit { ceiling, relies_on } = node.limit;
        let segments = match relies_on {
            0 => WHOLE_TAIL,
            _ => (self.path.len() - 1).saturating_sub(relies_on).min(WHOLE_TAIL.into()) as u16,
        };
        if let Ok(gain) = i16::try_from((ceiling - node.purse.score).max(i16::MIN.into())) {
            let position = self.position_hash(node);
            let check = position ^ self.tail_hash(node, segments);
            self.memo.store(position, Lesson { check, score: node.purse.score, gain, segments });
        }
    }

    /// An earlier limit which shows that this node falls short.
    fn recall(&self, maze: &Maze, node: &Node, target: i32) -> Option<Limit> {
        let position = self.position_hash(node);
        self.memo.candidates(position).iter().find_map(|lesson| {
            let score = match maze.trap_rule {
                TrapRule::Coins => node.purse.score,
                // Halving may shrink a deficit, so a lower score is only known to be no better.
                TrapRule::Score => node.purse.score.max(lesson.score),
            };
            let ceiling = score + i32::from(lesson.gain);
            let applies = ceiling < target
                && lesson.check == position ^ self.tail_hash(node, lesson.segments);
            applies.then(|| Limit {
                ceiling,
                relies_on: (self.path.len() - 1).saturating_sub(span(lesson.segments)),
            })
        })
    }

    fn position_hash(&self, node: &Node) -> u64 {
        node.used ^ scramble((node.purse.coins as u64 + 1) << 40 | self.head() as u64)
    }

    fn tail_hash(&self, node: &Node, segments: u16) -> u64 {
        let now = self.path.len() - 1;
        self.path_hashes[now]
            ^ self.path_hashes[now - span(segments).min(node.purse.coins as usize)]
    }

    fn head(&self) -> Spot {
        self.path[self.path.len() - 1]
    }

    fn extend_path(&mut self, to: Spot) -> Option<u32> {
        let last = self.path.last().zip(self.path_hashes.last());
        self.path_hashes
            .push(last.map_or(0, |(&from, hash)| hash ^ scramble((from as u64) << 20 | to as u64)));
        self.path.push(to);
        self.visits[to].replace(self.path.len() as u32 - 1)
    }

    fn shorten_path(&mut self, earlier_visit: Option<u32>) {
        let head = self.head();
        self.visits[head] = earlier_visit;
        self.path.pop();
        self.path_hashes.pop();
    }
}

impl Node {
    fn new(purse: Purse, traps_met: u16, used: u64, earlier_visit: Option<u32>) -> Self {
        let moves = [Move { to: 0, purse, ceiling: HOPELESS, forgiven: None }; 4];
        Self {
            purse,
            forgiven: None,
            traps_met,
            used,
            earlier_visit,
            moves,
            untried: 0,
            limit: Limit::NOTHING,
        }
    }
}

fn span(segments: u16) -> usize {
    if segments == WHOLE_TAIL { usize::MAX } else { segments.into() }
}
