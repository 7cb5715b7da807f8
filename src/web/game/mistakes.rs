//! A review's mistakes, as the board shows them.

use crate::{
    app::play::Play,
    grid::Position,
    labyrinth::{Game, review::Mistake},
    web::{
        board::{Line, Mark},
        i18n::Text,
    },
};

/// The way that was taken at the mistake which is shown, and the better one.
pub fn lines(play: &Play, game: &Game) -> Vec<Line> {
    let Some(Mistake { after, moves, better, .. }) = play.viewer.shown_mistake() else {
        return Vec::new();
    };
    let fork = place_after(*after, game);
    vec![
        Line::new("worse", fork, &game.route()[*after..after + moves]),
        Line::new("better", fork, better),
    ]
}

/// The number of each mistake, where its first move led.
pub fn marks(play: &Play, game: &Game) -> Vec<Mark> {
    let mark = |(number, mistake): (usize, &Mistake)| Mark {
        text: Text::verbatim(number.to_string()),
        serial: number,
        ..Mark::new(place_after(mistake.after + 1, game), "fault", None)
    };
    // Two can fall on one cell, and then the one that is shown goes on top.
    let (shown, others): (Vec<_>, Vec<_>) = (1..)
        .zip(play.viewer.mistakes())
        .partition(|&(_, it)| Some(it) == play.viewer.shown_mistake());
    others.into_iter().chain(shown).map(mark).collect()
}

fn place_after(steps: usize, game: &Game) -> Position {
    let (size, start) = (game.grid().size(), game.puzzle().map.start());
    game.route()[..steps].iter().fold(start, |at, &way| size.step(at, way).unwrap_or(at))
}
