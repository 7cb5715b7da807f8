use serde::Serialize;

use crate::labyrinth::{Game, Route, text};

/// The result of a game. Scripts rely on the names of these fields.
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
        }
    }

    pub fn render(&self, json: bool) -> String {
        if json {
            return serde_json::to_string(self).expect("a report is plain data");
        }
        let Self { score, steps, coins, drills, traps, moves, .. } = self;
        let picture = text::route_picture(self.game);
        let standing = if self.escaped { "" } else { " (did not reach the exit)" };
        format!(
            "{picture}\nScore:  {score}{standing}\nSteps:  {steps}\nCoins:  {coins} held\n\
             Drills: {drills} left\nTraps:  {traps} met\nMoves:  {moves}"
        )
    }
}
