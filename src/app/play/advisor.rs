//! The advisor runs the solver for the screen. It finds the par, the best way on from the snake's
//! position, and the way back to where par was lost.

use super::SavedGame;
use crate::{
    app::{
        best_route::{Discovery, Known, Par},
        game_review::GameReview,
        jobs::{task, task::Task},
        opened_puzzle::OpenedPuzzle,
        route_search::RouteSearch,
    },
    grid::Direction,
    labyrinth::{Game, Puzzle},
    saves::Saves,
    solver::{Best, rejoin},
};

#[derive(Clone, Debug, Default)]
pub struct Advisor {
    /// This search runs from the start of the puzzle. It begins only once its answer is needed.
    pub search: Option<RouteSearch>,
    pub(super) hint_search: Option<RouteSearch>,
    /// This hidden review of the moves on the board finds where par was lost. On a level it also
    /// runs ahead, to be ready when the player asks for a review.
    pub(super) unseen_review: Option<GameReview>,
    known_par: Option<i32>,
    /// This is the puzzle's one best route, as it was last read.
    known: Known,
    /// The try on the board has just beaten this unproven par.
    pub beaten_par: Option<i32>,
    /// After a game at par, this task looks for another plan that reaches par.
    pub(super) other_plan: Option<Task>,
}

impl Advisor {
    pub(super) fn new(opened: &OpenedPuzzle, saves: &Saves) -> Self {
        let rival = opened.rival.iter().map(|rival| &rival.game);
        let others = rival.chain(&opened.shared).filter(|_| opened.par.is_none());
        let routes = others.map(|game| game.route().clone()).collect();
        let discovery = Discovery { routes, ..Discovery::default() };
        Self {
            known: Known::improve(&opened.puzzle, discovery, saves),
            known_par: opened.par,
            ..Self::default()
        }
    }

    pub fn par(&self) -> Par {
        let searched = self.search.as_ref().map_or(Par::Searching, RouteSearch::par);
        self.known_par.map_or(searched, Par::Proven)
    }

    /// Returns the best score within reach from where `game` stands, and the moves that reach it.
    pub(super) fn way_on(&self, game: &Game) -> (Par, &[Direction]) {
        match self.followed_search(game) {
            Some(search) => (search.par(), search.rest_after(game.route()).unwrap_or_default()),
            None => (self.hint_search.as_ref().map_or(Par::Searching, RouteSearch::par), &[]),
        }
    }

    /// Returns whether the search for a way on has proven that par is out of reach.
    pub(super) fn has_lost_par(&self, game: &Game) -> bool {
        let Some(par) = self.par().score() else { return false };
        let searched = self
            .hint_search
            .iter()
            .filter(|search| game.route().starts_with(search.from().route()));
        self.way_on(game).0 == Par::NoRoute
            || searched.filter_map(RouteSearch::bound).any(|bound| bound < par)
    }

    /// Returns how many moves to keep, to have par within reach again.
    pub(super) fn way_back(&self) -> Option<usize> {
        let review = self.unseen_review.as_ref()?;
        let first_loss = review.mistakes().first().map(|mistake| mistake.after);
        first_loss.or(review.review()?.shut_in_by.map(|number| number - 1))
    }

    /// Returns the best route that is known, played out.
    pub fn best_game(&self, puzzle: &Puzzle) -> Option<Game> {
        Game::replay(puzzle, &self.known.best.as_ref()?.moves).ok()
    }

    /// Returns a new review of a game. Its search begins from the best route that is known.
    pub(super) fn review(&self, game: &Game) -> GameReview {
        GameReview::new(game, self.known.best.as_ref().map(|best| best.moves.clone()))
    }

    /// Starts a search from where the snake stands, unless the best way on is known.
    pub(super) fn look_for_way_on(&mut self, saved_game: &SavedGame) {
        let game = saved_game.game();
        let known = self.known_way_on(saved_game);
        let is_as_good =
            |search: &RouteSearch| search.par().score() >= known.as_ref().map(|known| known.score);
        let is_planned = self
            .followed_search(game)
            .is_some_and(|plan| !matches!(plan.par(), Par::SoFar(_)) && is_as_good(plan));
        match &mut self.hint_search {
            _ if is_planned => {}
            Some(search) if search.from().route() == game.route() && is_as_good(search) => {
                search.task.apply(task::Action::Retry)
            }
            other => *other = Some(RouteSearch::new(Game::clone(game), known)),
        }
    }

    /// Adds what the hint and the reviews have found to the puzzle's record, and reads that again.
    pub(super) fn exchange(
        &mut self,
        game: &Game,
        is_hinting: bool,
        review: Option<&GameReview>,
        saves: &Saves,
    ) {
        let hinted = self.followed_search(game).filter(|_| is_hinting);
        let hinted = hinted.and_then(RouteSearch::whole_route);
        let hint = self.hint_search.as_ref().map(RouteSearch::discovery).unwrap_or_default();
        self.known = Known::improve(game.puzzle(), Discovery { hinted, ..hint }, saves);
        if let Some(review) = review.or(self.unseen_review.as_ref()) {
            self.known = Known::improve(game.puzzle(), review.discovery(), saves);
        }
        if let Some(search) = &mut self.search {
            self.known = search.exchange(saves);
        }
    }

    /// Starts the search from the start, once its route is needed or the par is unknown.
    pub(super) fn start_search(&mut self, needs_route: bool, puzzle: &Puzzle) {
        if self.search.is_none() && (needs_route || self.known_par.is_none()) {
            self.search = Some(RouteSearch::resume(puzzle, &self.known));
        }
    }

    /// Keeps a hidden review of the moves on the board going, for as long as it is wanted.
    pub(super) fn review_unseen(&mut self, is_wanted: bool, saved_game: &SavedGame) {
        let game = saved_game.game();
        self.unseen_review = match self.unseen_review.take() {
            _ if !is_wanted => None,
            Some(review) if review.is_of(game) => Some(review),
            _ => Some(self.review(game)),
        };
    }

    /// Returns the search whose route the player has kept to. Such a player needs no new search,
    /// and gets no new plan.
    fn followed_search(&self, game: &Game) -> Option<&RouteSearch> {
        let kept_to =
            self.search.iter().chain(&self.hint_search).filter(|search| {
                search.rest_after(game.route()).is_some_and(|rest| !rest.is_empty())
            });
        kept_to.max_by_key(|search| (search.par().score(), search.task.is_final()))
    }

    /// Returns the best way out from here along a known route: a search's, a hint's or the
    /// player's.
    fn known_way_on(&self, saved_game: &SavedGame) -> Option<Best> {
        let searched = self.hint_search.iter().filter_map(RouteSearch::whole_route);
        let best = self.known.best.iter().map(|best| &best.moves);
        let own = saved_game.best().map(|best| best.game.route());
        searched
            .chain(best.chain(own).chain(&self.known.hinted).cloned())
            .filter_map(|known| rejoin(saved_game.game(), &known))
            .max_by_key(|best| best.score)
    }
}
