//! A floor on the cost of a tree that joins some coins to the exit, and forfeits the others.
//!
//! Let the edges appear in order of cost, joining the coins into ever larger clusters. For as long
//! as a cluster lasts, any tree that takes one of its coins needs an edge out of it that has not
//! appeared yet. So each cluster either pays for its lifetime or forfeits all of its coins, and
//! the cheaper of the two is chosen from the smallest clusters up.

/// The prices of a graph's edges and of its coins. The exit is the node after the last coin.
pub struct Graph {
    pub coins: usize,
    /// This table has a row for each coin, with a column for each coin and one for the exit.
    pub edges: Vec<i32>,
    pub forfeits: Vec<i32>,
}

/// A coin, and the edge by which Prim's method reached it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub coin: usize,
    pub parent: usize,
    cost: i32,
    pub is_forfeited: bool,
    /// The range of branches in the two clusters that this edge joins. This branch begins the
    /// second cluster.
    joins: (usize, usize),
}

/// A cluster is a run of branches, because Prim's method finishes one before it leaves it.
#[derive(Clone, Copy)]
struct Cluster {
    first: usize,
    forfeit: i32,
    /// What the cluster costs to keep, less the cost of the edge that will end it.
    kept: i32,
}

#[derive(Default)]
pub struct SpanningTree {
    branches: Vec<Branch>,
    /// The coins not yet reached, each with the cost of its cheapest edge and the node that the
    /// edge comes from.
    outside: Vec<(usize, i32, usize)>,
    clusters: Vec<Cluster>,
}

impl Graph {
    pub fn row(&self, coin: usize) -> &[i32] {
        &self.edges[coin * (self.coins + 1)..][..=self.coins]
    }
}

impl SpanningTree {
    /// Returns a floor on the cost of a tree over `coins`. `surcharges` are added for each end of
    /// an edge, and twice for a forfeit.
    pub fn cost(
        &mut self,
        graph: &Graph,
        surcharges: &[i32],
        coins: impl Iterator<Item = usize>,
    ) -> i32 {
        self.grow(graph, surcharges, coins);
        let mut total = 0;
        for index in 0..self.branches.len() {
            let Branch { coin, cost, .. } = self.branches[index];
            total += self.join_clusters(index, cost);
            let forfeit = graph.forfeits[coin] + 2 * surcharges[coin];
            self.clusters.push(Cluster { first: index, forfeit, kept: 0 });
        }
        total + self.join_clusters(self.branches.len(), i32::MAX)
    }

    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// Returns whether the last [`Self::cost`] paid for this branch's edge.
    pub fn is_paid(&self, index: usize) -> bool {
        let (first, end) = self.branches[index].joins;
        let is_kept = |branches: &[Branch]| branches.iter().any(|branch| !branch.is_forfeited);
        is_kept(&self.branches[index..end])
            && (first == index || is_kept(&self.branches[first..index]))
    }

    /// Sets, for the last tree's coins and the exit, how many more edges each has than in a tour
    /// that begins at `first`. A forfeit counts as two.
    pub fn excess_degrees(&self, first: usize, excess: &mut [i32]) {
        for branch in &self.branches {
            excess[branch.coin] = if branch.is_forfeited { 0 } else { -2 };
        }
        excess[excess.len() - 1] = -1;
        excess[first] += 1;
        for (_, branch) in
            self.branches.iter().enumerate().filter(|&(index, _)| self.is_paid(index))
        {
            excess[branch.coin] += 1;
            excess[branch.parent] += 1;
        }
    }

    /// Grows the tree from the exit by Prim's method.
    fn grow(&mut self, graph: &Graph, surcharges: &[i32], coins: impl Iterator<Item = usize>) {
        let Self { branches, outside, .. } = self;
        let exit = graph.coins;
        branches.clear();
        outside.extend(
            coins.map(|coin| {
                (coin, graph.row(coin)[exit] + surcharges[coin] + surcharges[exit], exit)
            }),
        );
        let mut cheapest = (0..outside.len()).min_by_key(|&index| outside[index].1).unwrap_or(0);
        while !outside.is_empty() {
            let (joined, cost, parent) = outside.swap_remove(cheapest);
            branches.push(Branch {
                coin: joined,
                parent,
                cost,
                is_forfeited: false,
                joins: (0, 0),
            });
            let edges = graph.row(joined);
            let mut least = i32::MAX;
            for (index, (coin, cost, parent)) in outside.iter_mut().enumerate() {
                let edge = edges[*coin] + surcharges[*coin] + surcharges[joined];
                *parent = if edge < *cost { joined } else { *parent };
                *cost = edge.min(*cost);
                cheapest = if *cost < least { index } else { cheapest };
                least = least.min(*cost);
            }
        }
    }

    /// Joins the clusters before branch `end` whose edges cost no more than `level`. Returns what
    /// those that join the exit cost.
    fn join_clusters(&mut self, end: usize, level: i32) -> i32 {
        let mut total = 0;
        while let Some(last) = self.clusters.pop_if(|last| self.branches[last.first].cost <= level)
        {
            let edge = self.branches[last.first].cost;
            let before = self.clusters.pop();
            self.branches[last.first].joins =
                (before.map_or(last.first, |before| before.first), end);
            let cost = self.settle(last, end, edge);
            match before {
                Some(before) => {
                    let kept = self.settle(before, last.first, edge) + cost - edge;
                    self.clusters.push(Cluster {
                        forfeit: before.forfeit + last.forfeit,
                        kept,
                        ..before
                    });
                }
                None => total += cost,
            }
        }
        total
    }

    /// Returns the cost of a cluster whose life is ended by an edge of cost `edge`, and forfeits
    /// its coins if that is cheaper.
    fn settle(&mut self, cluster: Cluster, end: usize, edge: i32) -> i32 {
        if cluster.forfeit < cluster.kept + edge {
            for branch in &mut self.branches[cluster.first..end] {
                branch.is_forfeited = true;
            }
        }
        cluster.forfeit.min(cluster.kept + edge)
    }
}
