//! What the end screen says and offers, for each kind of player.

use std::{cmp::Ordering, rc::Rc};

use yew::prelude::*;

use super::{
    manual,
    outcome::Outcome,
    rewards,
    session::{Action, Session},
    stage::Stage,
};
use crate::{
    labyrinth::{
        Game,
        cpu::{GaveUp, Walker},
    },
    web::{
        address::Mode,
        solving::{Activity, Par, Solving},
        widgets::{Button, count, paragraph},
    },
};

const LONGER_SEARCH_MS: u32 = 30_000;

/// What every ending is made from.
pub struct Endings<'a> {
    pub stage: &'a Stage,
    pub solving: &'a Solving,
    pub par: Par,
    pub on_mode: &'a Callback<Mode>,
}

pub fn best_game(stage: &Stage, solving: &Solving) -> Option<Game> {
    Game::replay(&stage.puzzle, &solving.findings.as_ref()?.best.as_ref()?.moves).ok()
}

impl Endings<'_> {
    pub fn of_player(
        &self,
        session: &Session,
        act: &Callback<Action>,
        challenge: Button,
    ) -> Outcome {
        let (game, rival) = (Rc::new(session.game.clone()), self.stage.rival.clone());
        let headline = match rival.as_ref().map(|rival| game.score() - rival.score()) {
            None => "You got out!".to_owned(),
            Some(0) => "A draw!".to_owned(),
            Some(lead @ 1..) => format!("You win by {lead}!"),
            Some(lead) => format!("You lose by {}", -lead),
        };
        let again = manual::button("Play again", "restart", Action::Restart, act);
        let mut actions = match rewards::next_maze(self.stage) {
            Some(next) => vec![next, again],
            None => vec![again.primary()],
        };
        let show_best = Button::sending("Show the best route", self.on_mode, Mode::Best);
        actions.extend([
            manual::button("Undo", "undo", Action::Undo, act),
            challenge,
            show_best.icon("best"),
        ]);
        let remarks =
            [self.against_par(&game, "You"), rewards::remarks(self.stage, session)].concat();
        Outcome { remarks, actions, rival, ..Outcome::new(game, &headline) }
    }

    pub fn of_walker(&self, walker: Walker, game: &Rc<Game>, gave_up: Option<GaveUp>) -> Outcome {
        let ending = if game.escaped() { "got out" } else { "did not get out" };
        let mut outcome =
            self.watched(game.clone(), &format!("{} {ending}", Mode::Walker(walker).label()));
        outcome
            .remarks
            .extend(gave_up.map(|reason| paragraph("warning", &format!("It {reason}."))));
        if let Walker::Random { seed } = walker {
            outcome.remarks.push(paragraph(
                "quiet",
                &format!("Seed {seed}. Choose Random again for another run."),
            ));
        }
        outcome
    }

    pub fn of_shared(&self, game: &Rc<Game>) -> Outcome {
        let headline =
            if game.escaped() { "This route gets out" } else { "This route stops short" };
        self.watched(game.clone(), headline)
    }

    pub fn of_solver(&self) -> Outcome {
        let Self { solving, stage, .. } = self;
        let game = best_game(stage, solving).unwrap_or_else(|| Game::new(&stage.puzzle));
        let is_busy = solving.activity == Activity::Searching;
        let bound = solving.findings.as_ref().and_then(|findings| findings.bound);
        let limit =
            bound.map_or(String::new(), |bound| format!("No route scores more than {bound}."));
        let (headline, remark) = match solving.par() {
            Par::Proven(_) => ("The best route", format!("Proven. {limit}")),
            Par::Found(_) => {
                ("The best route found", format!("There may be a better one. {limit}"))
            }
            Par::SoFar(score) => ("Searching…", format!("Best so far: {score}. {limit}")),
            Par::Searching => ("Searching…", limit),
            Par::NoRoute => {
                ("There is no route", "The exit cannot be reached, even by drilling.".to_owned())
            }
            Par::NoneFound => ("No route found in time", "There may still be one.".to_owned()),
            Par::Failed => ("The solver stopped working", "You can still play by hand.".to_owned()),
        };
        let mut actions = vec![self.play_yourself()];
        if is_busy {
            actions.insert(0, Button::sending("Stop", &solving.search, 0).icon("stop"));
        } else if !matches!(solving.par(), Par::Proven(_) | Par::NoRoute) {
            actions.insert(
                0,
                Button::sending("Search longer", &solving.search, LONGER_SEARCH_MS).icon("clock"),
            );
        }
        let remarks = vec![paragraph("", &remark)];
        Outcome {
            remarks,
            actions,
            autoplay: !is_busy,
            is_busy,
            ..Outcome::new(Rc::new(game), headline)
        }
    }

    fn watched(&self, game: Rc<Game>, headline: &str) -> Outcome {
        let remarks = self.against_par(&game, "It");
        Outcome {
            remarks,
            actions: vec![self.play_yourself()],
            autoplay: true,
            ..Outcome::new(game, headline)
        }
    }

    fn play_yourself(&self) -> Button {
        Button::sending("Play it yourself", self.on_mode, Mode::Manual).icon("manual").primary()
    }

    fn against_par(&self, game: &Game, who: &str) -> Vec<Html> {
        let (Par::Proven(par) | Par::Found(par)) = self.par else { return Vec::new() };
        let gap = count(game.score().abs_diff(par) as usize, "point");
        let text = match game.score().cmp(&par) {
            _ if !game.escaped() => return Vec::new(),
            Ordering::Less => format!("{gap} short of par."),
            Ordering::Equal if self.par == Par::Proven(par) => {
                "A perfect route: no one can score more.".to_owned()
            }
            Ordering::Equal => format!("{who} matched the best route that the solver found."),
            Ordering::Greater => {
                format!("{who} beat the best route that the solver found, by {gap}!")
            }
        };
        vec![paragraph("", &text)]
    }
}
