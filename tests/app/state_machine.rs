//! Two people play a level and two dailies at random and challenge each other, held to the model.

use proptest::{prelude::*, sample::select};
use snake_labyrinth::{
    Game,
    app::{
        address::Mode,
        home::Home,
        play::{Action, Move, NextStep, Phase, Play, ReplayAction},
    },
};

use super::{
    model::{Model, Try},
    tab::*,
};
use crate::common::seeded;

const DAYS: [&str; 5] = ["2026-12-24", "2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28"];
const MAZES: [&str; 3] = [LEVEL, "#/daily/2026-12-24", "#/daily/2026-12-25"];

#[derive(Clone, Debug)]
enum Step {
    Open(usize),
    /// Opens the challenge that the other person would send on this maze.
    Receive(usize),
    /// So many moves of the best route, after so many slips.
    Play {
        slips: usize,
        moves: usize,
    },
    Make(Move),
    Hint,
    SeeBestRoute,
    Review,
    SeeTheirRoute,
    /// Asks for the best route, and thinks better of it if there is a question.
    Waver,
    GoOnFromTry(usize, usize),
    Midnight,
    /// A backup is taken to an empty browser, and imported twice.
    MoveHouse,
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => (0..MAZES.len()).prop_map(Step::Open),
        3 => (0..MAZES.len()).prop_map(Step::Receive),
        8 => (0..2usize, select(vec![1, 4, 99, 99])).prop_map(|(slips, moves)| Step::Play { slips, moves }),
        8 => select(vec![Move::Undo, Move::Undo, Move::Redo, Move::Restart, Move::Restart]).prop_map(Step::Make),
        2 => (0..9usize, 0..5usize).prop_map(|(which, steps)| Step::GoOnFromTry(which, steps)),
        3 => select(vec![Step::Hint, Step::SeeBestRoute, Step::Review, Step::SeeTheirRoute, Step::Waver, Step::Midnight, Step::MoveHouse]),
    ]
}

struct Player {
    tab: Tab,
    href: String,
    play: Play,
    maze: usize,
    day: usize,
    models: [Model; 3],
    /// The try in the challenge that is open.
    rival: Option<Try>,
}

impl Player {
    fn new() -> Self {
        let tab = Tab::new();
        Self {
            play: tab.visit(LEVEL),
            href: LEVEL.into(),
            tab,
            maze: 0,
            day: 0,
            models: Default::default(),
            rival: None,
        }
    }

    /// Whether the rules call for a question before help.
    fn has_a_stake(&self) -> bool {
        let model = &self.models[self.maze];
        let can_win_crown = self.maze > 0 && !self.has_crown(self.maze);
        !model.has_seen_help && (can_win_crown || model.is_challenged && model.tries.is_empty())
    }

    fn has_crown(&self, maze: usize) -> bool {
        let par = best_moves(&Tab::new().visit(MAZES[maze]));
        self.models[maze].tries.iter().any(|old| old.moves.len() == par.len() && !old.had_help)
    }

    fn take(&mut self, step: &Step, other: &Self) {
        let has_a_stake = self.has_a_stake();
        let (tab, play, model) = (&self.tab, &mut self.play, &mut self.models[self.maze]);
        let is_out = |model: &Model, play: &Play| {
            Game::replay(&play.opened.puzzle, &route(&model.board)).unwrap().escaped()
        };
        let see_help = |play: &mut Play, request: Action| {
            tab.act(play, request);
            assert_eq!(tab.agree(play), has_a_stake);
            tab.answer_searches(play);
        };
        match *step {
            Step::Open(maze) => {
                (self.maze, self.href, self.rival) = (maze, MAZES[maze].into(), None);
                return self.reload();
            }
            Step::Receive(maze) => {
                let Some((_, theirs)) = other.models[maze].best() else { return };
                self.href = challenge_from(&other.tab.copy().visit(MAZES[maze]));
                (self.maze, self.rival) = (maze, Some(theirs.clone()));
                self.models[maze].is_challenged = true;
                return self.reload();
            }
            Step::MoveHouse => {
                let elsewhere = Tab::new();
                elsewhere.today.set(tab.today.get());
                let backup = tab.saves.export();
                assert_eq!([(); 2].map(|()| elsewhere.saves.import(&backup).unwrap().added)[1], 0);
                self.tab = elsewhere;
                return self.reload();
            }
            Step::Midnight => {
                self.day = (self.day + 1).min(DAYS.len() - 1);
                tab.today.set(day(DAYS[self.day]));
                tab.refresh(play);
            }
            Step::Play { slips, moves } => {
                let whole = (0..slips).fold(best_moves(play), |moves, _| with_a_slip(&moves));
                for letter in
                    whole.strip_prefix(&model.board).unwrap_or_default().chars().take(moves)
                {
                    tab.key_in(play, &letter.to_string());
                    model.step(letter);
                }
            }
            Step::Make(ref made) => {
                tab.make(play, made.clone());
                match made {
                    Move::Undo => model.undo(),
                    Move::Redo => model.redo(),
                    _ => model.restart(),
                }
            }
            Step::Hint if !is_out(model, play) => {
                see_help(play, Action::Hint);
                model.has_seen_help = true;
            }
            Step::Waver if has_a_stake => {
                tab.act(play, Action::Choose(Mode::Best));
                tab.answer_searches(play);
                tab.act(play, Action::ClosePanel);
            }
            Step::SeeBestRoute => {
                see_help(play, Action::Choose(Mode::Best));
                tab.watch(play, Mode::Manual);
                model.has_seen_help = true;
            }
            Step::Review if is_out(model, play) => {
                see_help(play, Action::Take(NextStep::Review));
                tab.act(play, Action::CloseReview);
                model.has_seen_help = true;
            }
            Step::SeeTheirRoute if is_out(model, play) => {
                let Some(rival) = &self.rival else { return };
                if !play.saved_game.log().contains(&route(&rival.moves)) {
                    see_help(play, Action::Take(NextStep::TheirRoute));
                    model.has_seen_help = true;
                }
            }
            Step::GoOnFromTry(which, steps) => {
                let tries = model.tries.iter().map(|old| &old.moves);
                let own = tries.chain(model.given_up.last()).cycle().nth(which).cloned();
                let Some(moves) = own else { return };
                tab.watch(play, Mode::own_try(&route(&moves)));
                tab.act(play, Action::Replay(ReplayAction::GoTo(steps)));
                tab.take(play, NextStep::GoOn);
                model.go_on_from(&moves[..steps.min(moves.len())]);
            }
            Step::Hint | Step::Waver | Step::Review | Step::SeeTheirRoute => {}
        }
        if is_out(model, play) {
            model.get_out(self.day);
        }
    }

    fn reload(&mut self) {
        self.tab = self.tab.another();
        self.play = self.tab.visit(&self.href);
        // The log still has the restart, so the model takes it back only in the way a player can.
        if self.models[self.maze].hides_a_result() {
            assert_eq!(self.play.phase(), Phase::Finished);
            self.models[self.maze].undo();
            self.tab.make(&mut self.play, Move::Restart);
            self.tab.make(&mut self.play, Move::Undo);
        }
    }

    fn check_against_model(&self) {
        let (play, model) = (&self.play, &self.models[self.maze]);
        assert_eq!(play.saved_game.game().route().to_string(), model.board);
        assert_eq!(play.saved_game.log().has_seen_help, model.has_seen_help);
        let best = play.saved_game.scores().best();
        assert_eq!(
            best.map(|best| (best.number, best.attempt.moves.len(), best.attempt.had_help)),
            model.best().map(|(number, best)| (number, best.moves.len(), best.had_help))
        );
        // Every route here is at par but for its slips, so each further move costs one point.
        let verdict = model.best().zip(self.rival.as_ref()).map(|((_, own), rival)| {
            (rival.moves.len() as i32 - own.moves.len() as i32, own.had_help, rival.had_help)
        });
        let shown =
            play.verdict().map(|both| (both.lead(), both.own.had_help, both.rival.had_help));
        assert_eq!(shown, verdict);

        let home = self.tab.with(Home::open);
        let mut kept = Vec::new();
        for (index, model) in self.models.iter().enumerate() {
            let plain = Tab::new().visit(MAZES[index]);
            let is_par = |best: &Try| best.moves.len() == best_moves(&plain).len();
            let stars = model.best().map_or(0, |(_, best)| if is_par(best) { 3 } else { 2 });
            if let Some(daily) = plain.opened.daily() {
                let earned = daily.earned(&self.tab.saves);
                assert_eq!((earned.stars, earned.has_crown), (stars, self.has_crown(index)));
                let date = index - 1;
                if date <= self.day && model.tries.iter().any(|old| old.day <= date + 1) {
                    kept.push(date);
                }
            } else {
                assert_eq!(home.stars, usize::from(stars));
            }
            let is_half_way = !model.board.is_empty() && !model.is_a_try(&model.board);
            assert_eq!(
                home.half_way.iter().any(|left| left.maze == plain.opened.maze),
                is_half_way
            );
        }
        // The two dailies are neighbours, so those that are kept are one run.
        let is_alive = kept.last().is_some_and(|last| self.day <= last + 2);
        assert_eq!(home.streak, if is_alive { kept.len() } else { 0 });
    }

    fn check_against_a_reload(&self) {
        let shown = |play: &Play| {
            let game = (
                play.saved_game.game().route().clone(),
                play.has_help(),
                play.saved_game.log().can_redo(),
            );
            (
                game,
                play.saved_game.scores().tries.clone(),
                play.stars(),
                play.daily_status,
                play.saved_game.best().cloned(),
            )
        };
        let reloaded = self.tab.copy().visit(&self.href);
        if self.models[self.maze].hides_a_result() {
            // The one thing that a reload changes: it shows the result again.
            assert_eq!(reloaded.saved_game.scores(), self.play.saved_game.scores());
            return assert_eq!(reloaded.phase(), Phase::Finished);
        }
        assert_eq!(shown(&reloaded), shown(&self.play));
    }
}

fn played(steps: &[Step]) -> Tab {
    let mut player = Player::new();
    let nobody = Player::new();
    for step in steps {
        player.take(step, &nobody);
    }
    player.tab
}

fn merged(backups: &[&String]) -> String {
    let tab = Tab::new();
    for backup in backups {
        tab.saves.import(backup).unwrap();
    }
    tab.saves.export()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_screens_follow_the_model_and_show_the_same_after_a_reload(
        steps in prop::collection::vec((prop::bool::weighted(0.3), steps()), 1..70),
    ) {
        let (mut player, mut other) = (Player::new(), Player::new());
        for (takes_turns, step) in &steps {
            if *takes_turns {
                std::mem::swap(&mut player, &mut other);
            }
            player.take(step, &other);
            player.check_against_model();
            player.check_against_a_reload();
        }
    }

    #[test]
    fn merging_is_commutative_can_be_repeated_and_loses_no_move(
        shared in prop::collection::vec(steps(), 0..12),
        apart in [prop::collection::vec(steps(), 0..20), prop::collection::vec(steps(), 0..20)],
    ) {
        let tabs = apart.map(|own| played(&[&shared[..], &own].concat()));
        let [one, other] = &tabs.each_ref().map(|tab| tab.saves.export());
        let both = merged(&[one, other]);
        prop_assert_eq!(&both, &merged(&[other, one]));
        prop_assert_eq!(&both, &merged(&[one, other, one, other, &both]));

        let union = Tab::new();
        union.saves.import(&both).unwrap();
        for (tab, href) in tabs.iter().flat_map(|tab| MAZES.map(|href| (tab, href))) {
            let (own, all) = (tab.visit(href).saved_game, union.visit(href).saved_game);
            let tries = own.log().tries().iter().map(|attempt| &*attempt.moves);
            let mut routes = tries.chain(own.log().given_up()).chain([own.log().moves()]);
            prop_assert!(routes.all(|moves| all.log().contains(moves)));
        }
    }
}
