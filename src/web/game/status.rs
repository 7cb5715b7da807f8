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
        i18n::Text,
        screen::Handle,
        widgets::Button,
        words::{self, signed},
    },
};

struct Message {
    text: Text,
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
                    <span class="for-keyboards">{" "}{t!("how-with-keys")}</span>
                    <span class="for-fingers">{" "}{t!("how-with-fingers")}</span>
                }
                <span class="unseen">{" "}{narration(play)}</span>
            </p>
            if let Some(steps) = play.way_back() {
                <Button on_press={play.does(Action::Move(Move::BackTo(steps)))}
                    label={t!("way-back", number = steps)} />
            }
        </div>
    }
}

fn message(play: &Handle<Play>) -> Message {
    let game = play.session.game();
    let warning = |text| Message { text, is_warning: true };
    let remark = |text| Message { text, is_warning: false };
    let lesson = match play.stage.source {
        Source::Level(level @ Level { tip: Tip::Lesson, .. }) => words::tip(level),
        ref other => other.packed_map().map(|map| Text::new(map.tip.clone())).unwrap_or_default(),
    };
    if let Some(level) = play.insight() {
        return remark(words::tip(level).then(t!("hint-again")));
    }
    match (play.events().last(), play.hint()) {
        (Some(Event::Refused(way, Refusal::Wall)), _) => warning(t!("status-wall", way = way)),
        (Some(&Event::Refused(way, refusal)), _) => {
            warning(t!("status-refused", way = way, reason = words::refusal(refusal)))
        }
        (_, Some(Hint { par: Par::Proven(score), direction: Some(way) }))
            if play.has_lost_par() =>
        {
            warning(t!("hint-par-lost").then(t!("hint-at-best", way = way, score = score)))
        }
        (_, Some(hint)) if play.has_lost_par() && hint.par != Par::NoRoute => {
            warning(t!("hint-par-lost").then(advice(hint)))
        }
        (_, Some(hint)) => remark(advice(hint)),
        _ if play.session.exit_is_cut_off() && game.steps() == 0 => {
            warning(t!("status-never-a-way-out"))
        }
        _ if play.session.exit_is_cut_off() => warning(t!("status-cut-off")),
        (Some(Event::TappedOutOfLine), _) => remark(t!("status-out-of-line")),
        (Some(Event::Restarted), _) => remark(t!("status-restarted")),
        (Some(Event::FollowedAnotherTab), _) => remark(t!("status-other-tab")),
        (Some(Event::Undrawn), _) => remark(t!("status-undrawn")),
        (Some(Event::WentBack), _) => remark(t!("status-went-back")),
        _ if game.steps() == 0 => match &play.stage.rival {
            Some(rival) => remark(t!("status-challenged", score = rival.score())),
            None => remark(lesson),
        },
        (Some(Event::Moved(_) | Event::Redone), _) => remark(last_move(game).unwrap_or(lesson)),
        (Some(_), _) => remark(lesson),
        (None, _) => remark(t!("status-resumed")),
    }
}

fn advice(Hint { direction, par }: Hint) -> Text {
    let go = direction.map(|way| t!("hint-go", way = way)).unwrap_or_default();
    match par {
        Par::Proven(score) => go.then(t!("hint-proven", score = score)),
        Par::Found(score) | Par::SoFar(score) => go.then(t!("hint-found", score = score)),
        Par::NoRoute => t!("hint-no-route"),
        Par::NoneFound => t!("hint-none-found"),
        Par::Searching => t!("hint-searching"),
        Par::Failed => t!("hint-failed"),
    }
}

fn last_move(game: &Game) -> Option<Text> {
    use labyrinth::Event::*;
    let Effect { event, points, .. } = game.last_effect()?;
    Some(match event {
        Floor | Exit => return None,
        Coin => t!("status-coin", points = signed(points)),
        Trap if points == 0 => t!("status-free-trap"),
        Trap => t!("status-trap", points = signed(points)),
        Bite => t!("status-bite", points = signed(points)),
        Drill => t!("status-drill", count = game.drills()),
        Wall => t!("status-drilled", count = game.drills()),
    })
}

/// The move, the score and the four neighbours, for a screen reader.
fn narration(play: &Handle<Play>) -> Text {
    let (game, body) = (play.session.game(), play.session.game().body());
    let last = match play.events().last() {
        Some(Event::Moved(_)) => t!("narrate-moved", way = body.heading()),
        Some(Event::Undone | Event::Undrawn) => t!("narrate-undone"),
        Some(Event::Redone) => t!("narrate-redone"),
        _ => Text::default(),
    };
    let mut text = last.then(t!("narrate-score", score = game.score()));
    for direction in Direction::ALL {
        let there = match game.grid().size().step(body.head(), direction) {
            None => t!("narrate-edge"),
            Some(_) if bites(game).any(|(biting, _)| biting == direction) => t!("narrate-bite"),
            Some(at) => Scene::of_game(game).describe(at),
        };
        text = text.then(t!("narrate-neighbour", way = direction, cell = there));
    }
    text
}
