//! The way to a cell that the player points at. It knows nothing of par, so it is not help.

use crate::{
    grid::{Direction, Position},
    labyrinth::{
        Event, Game,
        ways::{Manner, Ways},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub moves: Vec<Direction>,
    pub arrival: Arrival,
    /// Where the head would bite the tail.
    pub bites: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub steps: usize,
    pub score: i32,
    /// Zero or less.
    pub bite_points: i32,
    /// What the head meets on the cell itself.
    pub event: Event,
}

impl Preview {
    /// The shortest way, or one round the tail if that scores more than biting it.
    pub fn of(game: &Game, target: Position) -> Option<Self> {
        let preview = |spares_tail| {
            let manner = Manner { spares_tail, crosses_traps: false, drills: false };
            Self::play(game, Ways::from(game, manner).to(target)?)
        };
        let direct = preview(false)?;
        let detour = (!direct.bites.is_empty()).then(|| preview(true)).flatten();
        Some(detour.filter(|it| it.arrival.score >= direct.arrival.score).unwrap_or(direct))
    }

    fn play(from: &Game, moves: Vec<Direction>) -> Option<Self> {
        let (mut game, mut bites) = (from.clone(), Vec::new());
        for &way in &moves {
            let effect = game.step(way).ok()?;
            bites.extend((effect.event == Event::Bite).then_some(effect.to));
        }
        let arrival = Arrival {
            steps: moves.len(),
            score: game.score(),
            bite_points: game.tally().bite_points - from.tally().bite_points,
            event: game.last_effect()?.event,
        };
        Some(Self { moves, arrival, bites })
    }
}
