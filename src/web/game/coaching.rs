//! The words and the marks with which hints, practice and reviews coach the player.

use super::outcome::endings;
use crate::{
    analysis::{
        coaching::Goal,
        review::{Ending, Mistake},
    },
    app::{
        best_route::Par,
        opened_puzzle::Insight,
        play::{Hint, Play, Progress},
    },
    grid::{Cell, Position},
    labyrinth::{Event, Game},
    web::{
        board::{Line, Mark, Track},
        i18n::Text,
        words,
    },
};

pub fn hint(hint: Hint, play: &Play) -> Text {
    match hint {
        Hint::Outline { ending, is_proven } => outline(&ending, is_proven, play),
        Hint::ParLost { way_back: Some(_) } => t!("hint-par-lost-here"),
        Hint::ParLost { way_back: None } => t!("hint-par-lost"),
        Hint::Goal { goal, shows_way: true, .. } if goal.bites => t!("hint-way-bites"),
        Hint::Goal { shows_way: true, .. } => t!("hint-way"),
        Hint::Goal { goal, par, .. } => next_thing(goal).then(within_reach(par)),
        Hint::Nothing(par) => within_reach(par),
    }
}

fn outline(ending: &Ending, is_proven: bool, play: &Play) -> Text {
    let all = play.opened.puzzle.map.grid().find(Cell::Coin).count();
    let insight = play.opened.insight();
    let coins = match ending.tally.coins_taken as usize {
        _ if all == 0 => None,
        0 => Some(t!("hint-no-coin")),
        taken if taken == all => Some(t!("hint-every-coin")),
        taken => Some(t!("hint-some-coins", taken = taken, all = all)),
    };
    // A day's idea would only repeat one of these.
    let ideas =
        endings::ideas(ending).into_iter().filter(|_| !matches!(insight, Some(Insight::Needs(_))));
    let summary = words::list(coins.into_iter().chain(ideas).collect()).map(|deeds| {
        if is_proven {
            t!("hint-par-does", deeds = deeds)
        } else {
            t!("hint-best-found-does", deeds = deeds)
        }
    });
    let idea = insight.map(|insight| words::insight(insight, &play.opened.maze));
    summary.unwrap_or_default().then(idea.unwrap_or_default())
}

fn next_thing(goal: Goal) -> Text {
    match goal.event {
        Event::Coin => t!("hint-coin"),
        Event::Trap => t!("hint-trap"),
        Event::Drill => t!("hint-drill"),
        _ => t!("hint-exit"),
    }
}

fn within_reach(par: Par) -> Text {
    match par {
        Par::Proven(score) => t!("hint-proven", score = score),
        Par::Found(score) => t!("hint-found", score = score),
        Par::SoFar(score) => t!("hint-so-far", score = score),
        Par::NoRoute => t!("hint-no-route"),
        Par::NoneFound => t!("hint-none-found"),
        Par::Searching => t!("hint-searching"),
        Par::Failed => t!("hint-failed"),
    }
}

pub fn practice(progress: Progress, play: &Play) -> Text {
    match progress {
        Progress::Asking(score) => t!("practice-asking", score = score),
        Progress::Checking => t!("hint-searching"),
        Progress::OnTrack => t!("practice-on-track"),
        Progress::Losing(cost) => t!("practice-losing", cost = endings::cost(cost)),
        Progress::Answered => {
            play.practice.as_ref().map(|practice| cause(&practice.mistake)).unwrap_or_default()
        }
        Progress::Past(score) => t!("practice-past", score = score),
    }
}

pub fn cause(mistake: &Mistake) -> Text {
    mistake.cause.map_or(t!("cause-unknown"), |cause| t!("cause", reason = cause.reason.name()))
}

/// Names a ringed cell for a screen reader.
pub fn place(at: Position) -> Text {
    t!("ringed-cell", column = at.x + 1, row = at.y + 1)
}

pub fn ring(at: Position) -> Mark {
    Mark::new(at, "ring", None)
}

/// Draws the answer to a mistake in `game`: the better way as far as the cause, the walls that it
/// drills, and a ring round the cause.
pub fn answer(mistake: &Mistake, game: &Game) -> (Line, Vec<Mark>) {
    let better = &mistake.better.moves[..mistake.moves_shown()];
    let moves = [&game.route()[..mistake.after], better].concat();
    let track = Track::new(game.puzzle().map.start(), &moves);
    let mut marks = Vec::from_iter(mistake.cause.map(|cause| ring(cause.at)));
    let mut walker = game.rewound(mistake.after);
    for effect in better.iter().map_while(|&way| walker.step(way).ok()) {
        if effect.event == Event::Wall {
            marks.push(Mark::new(effect.to, "would-drill", Some("drill")));
        }
    }
    (Line::part("better", &track, mistake.after..moves.len()), marks)
}
