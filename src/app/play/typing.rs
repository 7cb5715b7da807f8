//! This module plays moves that are typed or pasted, such as those that a program printed.

use super::{Event, SavedGame};
use crate::{
    app::input::has_too_many_lines,
    formats::{RouteError, text::find_answer},
    labyrinth::{Misstep, Route},
};

#[derive(Clone, Debug, Default)]
pub struct Typing {
    /// The text is kept here so that closing the dialog loses nothing.
    pub text: String,
    /// The error says why none of the text could be played.
    pub error: Option<RouteError>,
    /// This is set for as long as the snake stands where typed moves were refused.
    pub refused: Option<RefusedMoves>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RefusedMoves {
    pub moves: Route,
    pub misstep: Misstep,
}

impl Typing {
    /// Replaces the text. `None` stands for a text that was too long to take.
    pub(super) fn set_text(&mut self, text: Option<String>) {
        self.error = text.is_none().then_some(RouteError::TooLong);
        match text {
            // A move to a line is a good route, but more lines than a text area can show.
            Some(text) if has_too_many_lines(&text) => self.text = text.replace(['\r', '\n'], " "),
            Some(text) => self.text = text,
            None => {}
        }
    }

    /// Reads the text as moves, or else finds them in it as `judge` does in a program's output.
    pub(super) fn read(&mut self) -> Option<Route> {
        let parsed = match self.text.parse::<Route>() {
            Err(RouteError::TooLong) => Err(RouteError::TooLong),
            Err(error) => find_answer(&self.text).map(|answer| answer.moves).ok_or(error),
            moves => moves,
        };
        self.error = parsed.clone().err();
        parsed.ok().filter(|moves| !moves.is_empty())
    }

    /// Plays the typed moves up to the first that is refused.
    pub(super) fn play(&mut self, from_start: bool, saved_game: &mut SavedGame) -> Vec<Event> {
        let Some(moves) = self.read() else { return Vec::new() };
        let kept = if from_start { 0 } else { saved_game.game().steps() };
        let mut game = saved_game.game().rewound(kept);
        let misstep = game.follow(&moves).err();
        saved_game.jump(|log| {
            if from_start {
                log.restart();
            }
            if game.steps() > kept {
                for &way in &game.route()[kept..] {
                    log.push(way);
                }
                log.has_seen_help = true;
            }
        });
        self.refused = misstep.map(|misstep| RefusedMoves { moves, misstep });
        let last = game.last_effect().filter(|_| game.steps() > kept);
        let refusal = misstep
            .map(|misstep| Event::Refused(misstep.illegal.direction, misstep.illegal.refusal));
        [last.map_or(Event::WentBack, Event::Moved)].into_iter().chain(refusal).collect()
    }
}
