//! The line under the board, which says what has just happened.

use yew::prelude::*;

use super::{Props, feedback::bites};
use crate::{
    app::{
        address::Source,
        play::{Action, Event, Hint, Move, Play},
        search::Par,
    },
    grid::Direction,
    labyrinth::{
        self, Effect, Game, Refusal,
        levels::{Level, Tip},
    },
    web::{
        board::Scene,
        screen::Handle,
        widgets::Button,
        words::{count, signed},
    },
};

struct Message {
    text: String,
    is_warning: bool,
}

#[component]
pub fn Status(Props { play }: &Props) -> Html {
    let Message { text, is_warning } = message(play);
    let is_first_lesson = matches!(play.stage.source, Source::Level(level) if level.number() == 1);
    let says_how = play.session.game().steps() == 0
        && (text.is_empty() || is_first_lesson && play.events().is_empty());
    html! {
        <div class="status">
            <p class={is_warning.then_some("warning")} role="status">
                {text}
                if says_how {
                    <span class="for-keyboards">{" Use the arrow keys, or drag the snake's head."}</span>
                    <span class="for-fingers">{" Drag the snake's head, or swipe."}</span>
                }
                <span class="unseen">{" "}{narration(play)}</span>
            </p>
            if let Some(steps) = play.way_back() {
                <Button on_press={play.does(Action::Move(Move::BackTo(steps)))}
                    label={if steps == 0 { "Back to the start".to_owned() } else { format!("Back to move {steps}") }} />
            }
        </div>
    }
}

fn message(play: &Handle<Play>) -> Message {
    let game = play.session.game();
    let warning = |text: &str| Message { text: text.to_owned(), is_warning: true };
    let remark = |text: &str| Message { text: text.to_owned(), is_warning: false };
    let lesson = match play.stage.source {
        Source::Level(&Level { tip: Tip::Lesson(text), .. }) => text,
        ref other => other.packed_map().map_or("", |map| &map.tip),
    };
    if let Some(insight) = play.insight() {
        return remark(&format!("{insight} Ask again for a move."));
    }
    match (play.events().last(), play.hint()) {
        (Some(Event::Refused(direction, Refusal::Wall)), _) => {
            warning(&format!("There is a wall to the {}, and you have no drill.", direction.word()))
        }
        (Some(Event::Refused(direction, refusal)), _) => {
            warning(&format!("You cannot go {}: {refusal}.", direction.word()))
        }
        (_, Some(Hint { par: Par::Proven(score), direction: Some(way) }))
            if play.has_lost_par() =>
        {
            warning(&format!("Par is out of reach. Go {} for {score} at best.", way.word()))
        }
        (_, Some(hint)) if play.has_lost_par() && hint.par != Par::NoRoute => {
            warning(&format!("Par is out of reach. {}", advice(hint)))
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
        (Some(Event::Undrawn), _) => {
            remark("Drawing back undoes. To turn back instead, tap the cell or swipe.")
        }
        (Some(Event::WentBack), _) => remark("Try another way from here."),
        _ if game.steps() == 0 => match &play.stage.rival {
            Some(rival) => remark(&format!(
                "You are challenged to beat {}. Get out, and you see how it was done.",
                rival.score()
            )),
            None => remark(lesson),
        },
        (Some(Event::Moved(_) | Event::Redone), _) => {
            remark(last_move(game).as_deref().unwrap_or(lesson))
        }
        (Some(_), _) => remark(lesson),
        (None, _) => remark("Your game is as you left it."),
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

fn last_move(game: &Game) -> Option<String> {
    use labyrinth::Event::*;
    let Effect { event, points, .. } = game.last_effect()?;
    let drills = count(game.drills() as usize, "drill");
    Some(match event {
        Floor | Exit => return None,
        Coin => format!("A coin: {}.", signed(points)),
        Trap if points == 0 => "A trap, but you had nothing to lose.".to_owned(),
        Trap => format!("A trap: {}.", signed(points)),
        Bite => format!("You bit your tail: {}.", signed(points)),
        Drill => format!("You hold {drills}. Walk into a wall to use one."),
        Wall => format!("Through the wall: {drills} left."),
    })
}

/// The move, the score and the four neighbours, for a screen reader.
fn narration(play: &Handle<Play>) -> String {
    let (game, body) = (play.session.game(), play.session.game().body());
    let mut text = match play.events().last() {
        Some(Event::Moved(_)) => format!("Moved {}. ", body.heading().word()),
        Some(Event::Undone | Event::Undrawn) => "Undone. ".to_owned(),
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
