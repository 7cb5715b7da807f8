//! What the board shows of a move.

use crate::{
    app::play::{Event, Play},
    grid::Direction,
    labyrinth::{self, DRILLS_PER_PICKUP, Effect, Game},
    web::{board::Mark, screen::Handle, words::signed},
};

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
