//! What the player is shown and told about a move.

use crate::{
    app::{
        address::Source,
        play::{Event, Hint, Play, Stage},
        search::Par,
    },
    grid::Direction,
    labyrinth::{self, DRILLS_PER_PICKUP, Effect, Game, Refusal},
    web::{
        board::{Mark, Scene},
        screen::Handle,
        words::{count, signed},
    },
};

pub struct Status {
    pub text: String,
    pub is_warning: bool,
}

/// The burst and the points where the last move landed.
pub fn burst(game: &Game) -> Option<Mark> {
    use labyrinth::Event::*;
    let Effect { to, event, points, .. } = game.last_effect()?;
    let (class, sprite, text) = match event {
        Floor | Exit => return None,
        Coin => ("burst gain", "coin", signed(points)),
        Trap => ("burst loss", "trap", signed(points)),
        Bite => ("burst loss", "bite", signed(points)),
        Drill => ("burst tool", "drill", format!("+{DRILLS_PER_PICKUP} drills")),
        Wall => ("burst tool", "wall", "−1 drill".to_owned()),
    };
    Some(Mark { text, serial: game.steps(), ..Mark::new(to, class, Some(sprite)) })
}

pub fn is_hurt(game: &Game) -> bool {
    game.last_effect().is_some_and(|effect| effect.points < 0)
}

/// The moves that would bite the tail.
pub fn bites(game: &Game) -> impl Iterator<Item = (Direction, Effect)> {
    let effects = Direction::ALL.into_iter().filter_map(|way| Some((way, game.effect(way).ok()?)));
    effects.filter(|(_, effect)| effect.event == labyrinth::Event::Bite)
}

pub fn marks(play: &Handle<Play>) -> Vec<Mark> {
    let game = play.session.game();
    let (head, size) = (game.body().head(), game.grid().size());
    let mut marks: Vec<Mark> =
        bites(game).map(|(_, effect)| Mark::new(effect.to, "would-bite", Some("bite"))).collect();
    match play.events().last() {
        Some(Event::Moved(_) | Event::Redone) => marks.extend(burst(game)),
        Some(&Event::Refused(direction, _)) => {
            let at = size.step(head, direction).unwrap_or(head);
            marks.push(Mark { serial: play.serial(), ..Mark::new(at, "bump", None) });
        }
        _ => {}
    }
    let heading = play.hint().and_then(|hint| hint.direction);
    let hinted = heading.and_then(|direction| size.step(head, direction));
    marks.extend(hinted.map(|at| Mark { heading, ..Mark::new(at, "hint", Some("pointer")) }));
    marks
}

pub fn status(play: &Handle<Play>) -> Status {
    let game = play.session.game();
    let warning = |text: &str| Status { text: text.to_owned(), is_warning: true };
    let remark = |text: &str| Status { text: text.to_owned(), is_warning: false };
    match (play.events().last(), play.hint()) {
        (Some(Event::Refused(direction, Refusal::Wall)), _) => {
            warning(&format!("There is a wall to the {}, and you have no drill.", direction.word()))
        }
        (Some(Event::Refused(direction, refusal)), _) => {
            warning(&format!("You cannot go {}: {refusal}.", direction.word()))
        }
        (_, Some(hint)) => remark(&advice(hint)),
        _ if play.session.exit_is_cut_off() && game.steps() == 0 => {
            warning("The exit of this map cannot be reached.")
        }
        _ if play.session.exit_is_cut_off() => {
            warning("The exit can no longer be reached. Undo or restart.")
        }
        (Some(Event::TappedOutOfLine), _) => {
            remark("Tap a cell in the same row or column as the head.")
        }
        (Some(Event::Restarted), _) => remark("Restarted. Undo brings your moves back."),
        (Some(Event::FollowedAnotherTab), _) => remark("This game has moved on in another tab."),
        _ if game.steps() == 0 => remark(&greeting(&play.stage)),
        (Some(Event::Undone), _) => remark(""),
        (Some(Event::Moved(_) | Event::Redone), _) => remark(&last_move(game)),
        _ => remark("Your game is as you left it."),
    }
}

fn greeting(stage: &Stage) -> String {
    match (&stage.source, &stage.rival) {
        (Source::Level(level), _) => level.insight.to_owned(),
        (_, Some(rival)) => {
            format!(
                "You are challenged to beat {}. Get out, and you see how it was done.",
                rival.score()
            )
        }
        _ => "Use the arrow keys, swipe, or tap a cell in line with the head.".to_owned(),
    }
}

fn advice(Hint { direction, par }: Hint) -> String {
    let go = direction.map(|direction| format!("Go {}. ", direction.word())).unwrap_or_default();
    match par {
        Par::Proven(score) => format!("{go}The best you can still score is {score}."),
        Par::Found(score) | Par::SoFar(score) => {
            format!("{go}You can still score at least {score}.")
        }
        Par::NoRoute => "There is no way out from here. Undo or restart.".to_owned(),
        Par::NoneFound => "No way out from here was found in time.".to_owned(),
        Par::Searching => "Thinking…".to_owned(),
        Par::Failed => "The solver stopped working. Ask again to retry.".to_owned(),
    }
}

fn last_move(game: &Game) -> String {
    use labyrinth::Event::*;
    let Some(Effect { event, points, .. }) = game.last_effect() else { return String::new() };
    let drills = count(game.drills() as usize, "drill");
    match event {
        Floor | Exit => String::new(),
        Coin => format!("A coin: {}.", signed(points)),
        Trap if points == 0 => "A trap, but you had nothing to lose.".to_owned(),
        Trap => format!("A trap: {}.", signed(points)),
        Bite => format!("You bit your tail: {}.", signed(points)),
        Drill => format!("You hold {drills}. Walk into a wall to use one."),
        Wall => format!("Through the wall: {drills} left."),
    }
}

/// The move, the score and the four neighbours, for a screen reader.
pub fn narration(play: &Handle<Play>) -> String {
    let (game, body) = (play.session.game(), play.session.game().body());
    let mut text = match play.events().last() {
        Some(Event::Moved(_)) => format!("Moved {}. ", body.heading().word()),
        Some(Event::Undone) => "Undone. ".to_owned(),
        Some(Event::Redone) => "Redone. ".to_owned(),
        _ => String::new(),
    };
    text += &format!("Score {}.", game.score());
    for direction in Direction::ALL {
        let there = match game.grid().size().step(body.head(), direction) {
            None => "edge",
            Some(_) if bites(game).any(|(biting, _)| biting == direction) => "tail, would bite",
            Some(at) => Scene::of_game(game).describe(at),
        };
        text += &format!(" {}: {there}.", direction.word());
    }
    text
}
