//! This module formats the result of a game for `solve` and `score`, as text or as JSON.

use serde::Serialize;

use crate::{
    formats::text,
    labyrinth::{Game, Route},
    solver::Findings,
};

/// A report holds the result of a game. Scripts rely on the names of these fields.
#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip)]
    game: &'a Game,
    escaped: bool,
    score: i32,
    steps: usize,
    coins: usize,
    drills: u32,
    traps: u32,
    moves: &'a Route,
    #[serde(flatten)]
    optimality: Option<Optimality>,
}

#[derive(Serialize)]
struct Optimality {
    proven: bool,
    /// No route scores more than this. The bound is null when it is proven that there is no route.
    bound: Option<i32>,
}

impl<'a> Report<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            escaped: game.escaped(),
            score: game.score(),
            steps: game.steps(),
            coins: game.coins(),
            drills: game.drills(),
            traps: game.traps(),
            moves: game.route(),
            optimality: None,
        }
    }

    pub fn with_optimality(self, findings: &Findings) -> Self {
        Self {
            optimality: Some(Optimality { proven: findings.is_final(), bound: findings.bound }),
            ..self
        }
    }

    pub fn render(&self, json: bool) -> String {
        if json {
            return serde_json::to_string(self).expect("a report is plain data");
        }
        let Self { score, steps, coins, drills, traps, moves, .. } = self;
        let picture = text::route_picture(self.game);
        let standing = match self.optimality {
            _ if !self.escaped => " (did not reach the exit)".to_owned(),
            Some(Optimality { proven: true, .. }) => " (best possible, proven)".to_owned(),
            Some(Optimality { bound: Some(bound), .. }) => {
                format!(" (best found; no route scores over {bound})")
            }
            _ => String::new(),
        };
        format!(
            "{picture}\nScore:  {score}{standing}\nSteps:  {steps}\nCoins:  {coins} held\n\
             Drills: {drills} left\nTraps:  {traps} met\nMoves:  {moves}"
        )
    }
}
