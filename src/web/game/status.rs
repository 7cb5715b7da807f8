//! The line under the board, which says what has just happened.

use yew::prelude::*;

use super::{Props, coaching, feedback::bites, refused};
use crate::{
    app::{
        address::Source,
        play::{Action, Arrival, Event, Hint, Move, Play, Progress, StatusLine, Timing},
    },
    grid::Direction,
    labyrinth,
    labyrinth::{Effect, Game, Refusal},
    puzzles::levels::{Level, Tip},
    web::{board::Scene, i18n::Text, screen::Handle, widgets::Button, words, words::signed},
};

#[component]
pub fn StatusView(Props { play }: &Props) -> Html {
    let status = StatusLine::of(play, play.events().last());
    let text = message(status, play);
    let is_first_lesson = matches!(play.opened.source, Source::Level(level) if level.number() == 1);
    let says_how = play.saved_game.game().steps() == 0
        && (text.is_empty() || is_first_lesson && play.events().is_empty());
    let answered =
        play.practice.as_ref().filter(|_| status == StatusLine::Practice(Progress::Answered));
    let ringed =
        play.hinted_cell().or(answered.and_then(|practice| Some(practice.mistake.cause?.at)));
    html! {
        <div class={classes!("status", matches!(status, StatusLine::Hint(Hint::Outline { .. })).then_some("long"))}>
            <p class={status.is_warning().then_some("warning")} role="status">
                {text}
                if let (StatusLine::TypedRefused, Some(refused)) = (status, &play.mover.typing.refused) { {refused::letters(refused)} }
                if matches!(status, StatusLine::Preview(_)) { <span class="for-fingers">{" "}{t!("preview-tap-again")}</span> }
                if says_how {
                    <span class="for-keyboards">{" "}{t!("how-with-keys")}</span>
                    <span class="for-fingers">{" "}{t!("how-with-fingers")}</span>
                }
                <span class="unseen">{" "}{ringed.map(coaching::place)}{" "}{narration(play)}</span>
            </p>
            if matches!(status, StatusLine::Practice(progress) if !matches!(progress, Progress::Answered | Progress::Past(_))) {
                <Button label={t!("answer")} test_id="answer" on_press={play.does(Action::ShowAnswer)} />
            }
            if let Some(Hint::ParLost { way_back: Some(steps) }) = play.hint() {
                <Button on_press={play.does(Action::Move(Move::BackTo(steps)))}
                    label={t!("way-back", number = steps)} />
            }
        </div>
    }
}

fn message(status: StatusLine, play: &Play) -> Text {
    match status {
        StatusLine::Preview(arrival) => preview(arrival),
        StatusLine::NoWayThere => t!("preview-no-way"),
        StatusLine::TypedRefused => {
            play.mover.typing.refused.as_ref().map(refused::reason).unwrap_or_default()
        }
        StatusLine::Refused(way, Refusal::Wall) => t!("status-wall", way = way),
        StatusLine::Refused(way, refusal) => {
            t!("status-refused", way = way, reason = words::refusal(refusal))
        }
        StatusLine::Hint(hint) => coaching::hint(hint, play),
        StatusLine::Practice(progress) => coaching::practice(progress, play),
        StatusLine::NeverAWayOut => t!("status-never-a-way-out"),
        StatusLine::CutOff => t!("status-cut-off"),
        StatusLine::Restarted => t!("status-restarted"),
        StatusLine::FollowedAnotherTab => t!("status-other-tab"),
        StatusLine::FreeTurn => t!("status-free-turn"),
        StatusLine::WentBack => t!("status-went-back"),
        StatusLine::GamePutAside => t!("status-put-aside"),
        StatusLine::Challenge => challenge(play),
        StatusLine::CrownAtStake => t!("status-crown-at-stake"),
        StatusLine::Met(effect) => met(effect, play.saved_game.game()),
        StatusLine::Tip => match &play.opened.maze {
            Source::Level(level @ Level { tip: Tip::Lesson, .. }) => words::tip(level),
            _ if play.opened.insight().is_some() => Text::default(),
            other => other.packed_map().map(|map| Text::new(map.tip.clone())).unwrap_or_default(),
        },
        StatusLine::Resumed => t!("status-resumed"),
    }
}

fn challenge(play: &Play) -> Text {
    if let Some(verdict) = play.verdict() {
        return Text::join(&[words::verdict(verdict), words::both_scores(verdict)], " · ");
    }
    let Some(rival) = &play.opened.rival else { return Text::default() };
    let score = words::labelled_score(rival.game.score(), rival.had_help);
    let is_today =
        play.daily_status.is_some_and(|daily_status| daily_status.timing == Timing::Today);
    let note = is_today.then(|| t!("status-challenged-today"));
    let aim = if play.is_unbeatable(rival.game.score()) {
        t!("status-challenged-at-par", score = score)
    } else {
        t!("status-challenged", score = score)
    };
    aim.then(note.unwrap_or_default())
}

fn preview(Arrival { steps, score, bite_points, event }: Arrival) -> Text {
    let bite = (bite_points < 0).then(|| t!("preview-bite", points = signed(bite_points)));
    let last = match event {
        labyrinth::Event::Wall => t!("preview-wall"),
        labyrinth::Event::Trap => t!("preview-trap"),
        labyrinth::Event::Exit => t!("preview-exit"),
        _ => Text::default(),
    };
    t!("preview", count = steps, score = score).then(bite.unwrap_or_default()).then(last)
}

fn met(Effect { event, points, .. }: Effect, game: &Game) -> Text {
    use labyrinth::Event::*;
    match event {
        Floor | Exit => Text::default(),
        Coin => t!("status-coin", points = signed(points)),
        Trap if points == 0 => t!("status-free-trap"),
        Trap => t!("status-trap", points = signed(points)),
        Bite => t!("status-bite", points = signed(points)),
        Drill => t!("status-drill", count = game.drills()),
        Wall => t!("status-drilled", count = game.drills()),
    }
}

/// Describes the move, the score and the head's four neighbours for a screen reader.
fn narration(play: &Handle<Play>) -> Text {
    let game = play.saved_game.game();
    let body = play.saved_game.game().body();
    let last = match play.events().last() {
        Some(Event::Moved(_)) => t!("narrate-moved", way = body.heading()),
        Some(Event::Undone) => t!("narrate-undone"),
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
