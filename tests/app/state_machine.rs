//! Random play on a level and two dailies, each opened in two ways, held to the model of the rules.

use proptest::{prelude::*, sample::select};
use snake_labyrinth::{
    Game,
    app::{
        address::Mode,
        home::Home,
        play::{Action, Move, NextStep, Phase, Play, ReplayAction},
    },
    labyrinth::link::{Link, Purpose},
};

use super::{
    model::{Finished, Model},
    tab::*,
};
use crate::common::seeded;

const DAYS: [&str; 5] = ["2026-12-24", "2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28"];
const MAZES: [&str; 3] = [LEVEL, "#/daily/2026-12-24", "#/daily/2026-12-25"];

#[derive(Clone, Debug)]
enum Step {
    Open {
        maze: usize,
        as_challenge: bool,
    },
    /// So many moves of the best route, after so many slips.
    Play {
        slips: usize,
        moves: usize,
    },
    Make(Move),
    Hint,
    SeeBestRoute,
    Review,
    GoOnFromTry(usize, usize),
    Midnight,
    /// A backup is taken to an empty browser, and imported twice.
    MoveHouse,
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (0..MAZES.len(), any::<bool>()).prop_map(|(maze, as_challenge)| Step::Open { maze, as_challenge }),
        8 => (0..2usize, select(vec![1, 4, 99, 99])).prop_map(|(slips, moves)| Step::Play { slips, moves }),
        8 => select(vec![Move::Undo, Move::Undo, Move::Redo, Move::Restart, Move::Restart]).prop_map(Step::Make),
        2 => (0..9usize, 0..5usize).prop_map(|(which, steps)| Step::GoOnFromTry(which, steps)),
        3 => select(vec![Step::Hint, Step::SeeBestRoute, Step::Review, Step::Midnight, Step::MoveHouse]),
    ]
}

struct Player {
    tab: Tab,
    href: String,
    play: Play,
    maze: usize,
    day: usize,
    models: [Model; 3],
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
        }
    }

    fn take(&mut self, step: &Step) {
        let (tab, play, model) = (&self.tab, &mut self.play, &mut self.models[self.maze]);
        let is_out = |model: &Model, play: &Play| {
            Game::replay(&play.stage.puzzle, &route(&model.board)).unwrap().escaped()
        };
        match *step {
            Step::Open { maze, as_challenge } => {
                let plain = Tab::new().visit(MAZES[maze]);
                let rival = Purpose::Beat(route(&with_a_slip(&best_moves(&plain))));
                let link = Link { puzzle: plain.stage.puzzle.clone(), purpose: rival };
                self.href = if as_challenge {
                    format!("#{}", link.labelled(&plain.stage.label()))
                } else {
                    MAZES[maze].into()
                };
                self.maze = maze;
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
                tab.hint(play);
                model.see_hint();
            }
            Step::SeeBestRoute => {
                tab.watch(play, Mode::Best);
                tab.watch(play, Mode::Manual);
                model.see_other_help();
            }
            Step::Review if is_out(model, play) => {
                tab.review(play);
                tab.act(play, Action::CloseReview);
                model.see_other_help();
            }
            Step::GoOnFromTry(which, steps) if !model.tries.is_empty() => {
                let moves = model.tries[which % model.tries.len()].moves.clone();
                // A log forgets old unfinished tries.
                let Some(kept) =
                    play.session.scores().tries.iter().find(|it| it.attempt.moves == route(&moves))
                else {
                    return;
                };
                tab.watch(play, Mode::OwnTry(kept.attempt.id()));
                tab.act(play, Action::Replay(ReplayAction::GoTo(steps)));
                tab.take(play, NextStep::GoOn);
                model.go_on_from(&moves[..steps.min(moves.len())]);
            }
            Step::Hint | Step::Review | Step::GoOnFromTry(..) => {}
        }
        if is_out(model, play) {
            if model.finish_of(&model.board).is_none()
                || matches!(step, Step::Play { .. } | Step::Make(_))
            {
                model.get_out(self.day);
            }
            self.see_rival();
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
        if self.play.phase() == Phase::Finished {
            self.see_rival();
        }
    }

    fn see_rival(&mut self) {
        let model = &mut self.models[self.maze];
        if self
            .play
            .stage
            .rival
            .as_ref()
            .is_some_and(|rival| !model.has_played(&rival.route().to_string()))
        {
            model.see_other_help();
        }
    }

    fn check_against_model(&self) {
        let (play, model) = (&self.play, &self.models[self.maze]);
        let is_assisted =
            model.finish_of(&model.board).map_or(model.is_assisted, |it| it.is_assisted);
        assert_eq!(play.session.game().route().to_string(), model.board);
        assert_eq!(
            (play.session.is_assisted(), play.session.log().has_seen_help()),
            (is_assisted, model.has_seen_help)
        );

        // Every route here is at par or two below it, and a slip makes it longer.
        let finished = model
            .tries
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((!it.finish?.is_clean, it.moves.len(), index + 1)));
        let result = play
            .session
            .scores()
            .result()
            .map(|it| (!it.is_clean(), it.attempt.moves.len(), it.attempt.number as usize));
        assert_eq!(result, finished.min());

        let home = self.tab.with(Home::open);
        let mut streak = 0;
        for (index, model) in self.models.iter().enumerate() {
            let plain = Tab::new().visit(MAZES[index]);
            let finishes = model
                .tries
                .iter()
                .filter_map(|it| Some((it.moves.len() == best_moves(&plain).len(), it.finish?)));
            let earns_third =
                |finish: Finished| if index == 0 { !finish.is_assisted } else { finish.is_clean };
            let stars = finishes
                .clone()
                .map(|(is_par, finish)| 2 + usize::from(is_par && earns_third(finish)))
                .max();
            let shown = plain
                .stage
                .daily()
                .map_or(home.stars, |daily| daily.earned(&self.tab.saves).stars.into());
            assert_eq!(shown, stars.unwrap_or(0), "{}", MAZES[index]);
            let is_half_way = !model.board.is_empty() && model.finish_of(&model.board).is_none();
            assert_eq!(home.half_way.iter().any(|it| it.maze == plain.stage.maze), is_half_way);
            if let Some(date) = index.checked_sub(1).filter(|&date| date <= self.day) {
                let is_kept = finishes.clone().any(|(_, finish)| finish.day <= date + 1);
                streak = if is_kept {
                    streak + 1
                } else if self.day <= date + 1 {
                    streak
                } else {
                    0
                };
            }
        }
        // The third day has no maze here, and is lost once the fourth is over.
        assert_eq!(home.streak, if self.day > 3 { 0 } else { streak });
    }

    fn check_against_a_reload(&self) {
        let shown = |play: &Play| {
            let game = (
                play.session.game().route().clone(),
                play.session.log().help(),
                play.session.log().can_redo(),
            );
            (
                game,
                play.session.scores().tries.clone(),
                play.stars(),
                play.standing,
                play.help_note(),
                play.challenge(),
            )
        };
        let reloaded = self.tab.copy().visit(&self.href);
        if self.models[self.maze].hides_a_result() {
            // The one thing that a reload changes: it shows the result again.
            assert_eq!(reloaded.session.scores(), self.play.session.scores());
            return assert_eq!(reloaded.phase(), Phase::Finished);
        }
        assert_eq!(shown(&reloaded), shown(&self.play));
    }
}

fn played(steps: &[Step]) -> Tab {
    let mut player = Player::new();
    steps.iter().for_each(|step| player.take(step));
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
    fn the_screens_follow_the_model_and_show_the_same_after_a_reload(steps in prop::collection::vec(steps(), 1..50)) {
        let mut player = Player::new();
        for step in &steps {
            player.take(step);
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
            let (own, all) = (tab.visit(href).session, union.visit(href).session);
            let mut routes = own.scores().tries.iter().map(|it| &it.attempt.moves).chain([own.game().route()]);
            prop_assert!(routes.all(|moves| all.log().contains(moves)));
        }
    }
}
