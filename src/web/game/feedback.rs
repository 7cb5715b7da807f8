//! What the player is shown and told about a move.

use super::session::{Happened, Session};
use crate::{
    grid::Direction,
    labyrinth::{DRILLS_PER_PICKUP, Effect, Event, Game, Refusal},
    web::{
        board::{Mark, Scene},
        widgets::{count, signed},
    },
};

pub struct Status {
    pub text: String,
    pub is_warning: bool,
}

/// The burst and the points where the last move landed.
pub fn burst(game: &Game) -> Option<Mark> {
    let Effect { to, event, points, .. } = game.last_effect()?;
    let (class, sprite, text) = match event {
        Event::Floor | Event::Exit => return None,
        Event::Coin => ("burst gain", "coin", signed(points)),
        Event::Trap => ("burst loss", "trap", signed(points)),
        Event::Bite => ("burst loss", "bite", signed(points)),
        Event::Drill => ("burst tool", "drill", format!("+{DRILLS_PER_PICKUP} drills")),
        Event::Wall => ("burst tool", "wall", "−1 drill".to_owned()),
    };
    Some(Mark { text, serial: game.steps(), ..Mark::new(to, class, Some(sprite)) })
}

pub fn is_hurt(game: &Game) -> bool {
    game.last_effect().is_some_and(|effect| effect.points < 0)
}

/// The effect of a move, if it is a bite.
pub fn bite(game: &Game, direction: Direction) -> Option<Effect> {
    game.effect(direction).ok().filter(|effect| effect.event == Event::Bite)
}

pub fn marks(session: &Session) -> Vec<Mark> {
    let game = &session.game;
    let bites = Direction::ALL.into_iter().filter_map(|direction| bite(game, direction));
    let mut marks: Vec<Mark> =
        bites.map(|effect| Mark::new(effect.to, "would-bite", Some("bite"))).collect();
    match session.last {
        Happened::Moved => marks.extend(burst(game)),
        Happened::Refused(direction, _) => {
            let head = game.body().head();
            let at = game.grid().size().step(head, direction).unwrap_or(head);
            marks.push(Mark { serial: session.serial, ..Mark::new(at, "bump", None) });
        }
        _ => {}
    }
    marks
}

/// `idle` is what to say before the first move.
pub fn status(session: &Session, idle: &str) -> Status {
    let game = &session.game;
    let (text, is_warning) = match session.last {
        Happened::Refused(direction, Refusal::Wall) => {
            (format!("There is a wall to the {}, and you have no drill.", direction.name()), true)
        }
        Happened::Refused(direction, refusal) => {
            (format!("You cannot go {}: {refusal}.", direction.name()), true)
        }
        _ if session.exit_is_cut_off && game.steps() == 0 => {
            ("The exit of this map cannot be reached.".to_owned(), true)
        }
        _ if session.exit_is_cut_off => {
            ("The exit can no longer be reached. Undo or restart.".to_owned(), true)
        }
        Happened::TappedOutOfLine => {
            ("Tap a cell in the same row or column as the head.".to_owned(), false)
        }
        Happened::Restarted => ("Restarted. Undo brings your moves back.".to_owned(), false),
        _ if game.steps() == 0 => (idle.to_owned(), false),
        Happened::Nothing => ("Your game is as you left it.".to_owned(), false),
        Happened::Undone => (String::new(), false),
        Happened::Moved => {
            (game.last_effect().map(|effect| met(game, effect)).unwrap_or_default(), false)
        }
    };
    Status { text, is_warning }
}

fn met(game: &Game, Effect { event, points, .. }: Effect) -> String {
    let drills = count(game.drills() as usize, "drill");
    match event {
        Event::Floor | Event::Exit => String::new(),
        Event::Coin => format!("A coin: {}.", signed(points)),
        Event::Trap if points == 0 => "A trap, but you had nothing to lose.".to_owned(),
        Event::Trap => format!("A trap: {}.", signed(points)),
        Event::Bite => format!("You bit your tail: {}.", signed(points)),
        Event::Drill => format!("You hold {drills}. Walk into a wall to use one."),
        Event::Wall => format!("Through the wall: {drills} left."),
    }
}

/// The move, the score and the four neighbours, for a screen reader.
pub fn narration(session: &Session) -> String {
    let (game, body) = (&session.game, session.game.body());
    let mut text = match session.last {
        Happened::Moved => format!("Moved {}. ", body.heading().name()),
        Happened::Undone => "Undone. ".to_owned(),
        _ => String::new(),
    };
    text += &format!("Score {}.", game.score());
    for direction in Direction::ALL {
        let there = match game.grid().size().step(body.head(), direction) {
            None => "edge",
            Some(_) if bite(game, direction).is_some() => "tail, would bite",
            Some(at) => Scene::of_game(game).describe(at),
        };
        text += &format!(" {}: {there}.", direction.name());
    }
    text
}
