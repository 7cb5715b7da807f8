//! The marks with which the board shows the effect of a move, a refusal or a hint.

use crate::{
    app::play::{Event, Play},
    grid::Direction,
    labyrinth::{self, DRILLS_PER_PICKUP, Effect, Game, Misstep},
    web::{board::Mark, i18n::Text, screen::Handle, words::signed},
};

/// Returns the burst, with its points or label, for the cell where the last move landed.
pub fn burst(game: &Game) -> Option<Mark> {
    use labyrinth::Event::*;
    let Effect { to, event, points, .. } = game.last_effect()?;
    let (class, sprite, text) = match event {
        Floor | Exit => return None,
        Coin => ("burst gain", "coin", Text::verbatim(signed(points))),
        Trap => ("burst loss", "trap", Text::verbatim(signed(points))),
        Bite => ("burst loss", "bite", Text::verbatim(signed(points))),
        Drill => ("burst tool", "drill", t!("burst-drills", count = DRILLS_PER_PICKUP)),
        Wall => ("burst tool", "wall", t!("burst-drilled")),
    };
    Some(Mark { text, serial: game.steps(), ..Mark::new(to, class, Some(sprite)) })
}

pub fn is_hurt(game: &Game) -> bool {
    game.last_effect().is_some_and(|effect| effect.points < 0)
}

/// Returns the moves that would bite the tail.
pub fn bites(game: &Game) -> impl Iterator<Item = (Direction, Effect)> {
    let effects = Direction::ALL.into_iter().filter_map(|way| Some((way, game.effect(way).ok()?)));
    effects.filter(|(_, effect)| effect.event == labyrinth::Event::Bite)
}

pub fn marks(play: &Handle<Play>) -> Vec<Mark> {
    let game = play.saved_game.game();
    let head = game.body().head();
    let size = game.grid().size();
    let mut marks: Vec<Mark> =
        bites(game).map(|(_, effect)| Mark::new(effect.to, "would-bite", Some("bite"))).collect();
    match play.events().last() {
        _ if play.mover.typing.refused.is_some() => {}
        Some(Event::Moved(_) | Event::Redone) => marks.extend(burst(game)),
        Some(&Event::Refused(direction, _)) => {
            let at = size.step(head, direction).unwrap_or(head);
            marks.push(Mark { serial: play.serial(), ..Mark::new(at, "bump", None) });
        }
        _ => {}
    }
    let misstep = play.mover.typing.refused.as_ref().map(|refused| refused.misstep);
    if let Some(Misstep { illegal, .. }) = misstep {
        let at = size.step(head, illegal.direction).unwrap_or(head);
        marks.push(Mark::new(at, "refused", Some("barred")));
    }
    marks.extend(play.hinted_cell().map(super::coaching::ring));
    marks
}
