//! The board. It is the same one before and after the exit, so that finishing does not move it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Props, feedback, mistakes};
use crate::{
    app::{
        play::{Action, Event, Move, Phase, Pickup, Play, Replay},
        viewport::Usage,
    },
    labyrinth::{self, Game},
    web::{
        board::{Board, GLIDE_MS, Line, Mark, Scene},
        i18n::Text,
        screen::Handle,
        widgets::confetti,
    },
};

/// Older ones are left out of a long replay.
const MOST_PICKUPS_SHOWN: usize = 200;

#[component]
pub fn GameBoard(Props { play }: &Props) -> Html {
    let walk_on = play.does(Action::Move(Move::WalkOn));
    use_effect_with((play.mover.walk, play.session.game().steps()), |(walk, _)| {
        let timer = walk.map(|_| Timeout::new(GLIDE_MS, move || walk_on.emit(())));
        || drop(timer)
    });

    let board = match (play.phase(), &play.viewer.replay) {
        (Phase::Playing, _) => in_play(play),
        (_, Some(replay)) => in_replay(play, replay),
        (_, None) => html! { <Board scene={Scene::of_game(&Game::new(&play.stage.puzzle))} /> },
    };
    let has_just_won = play.events().contains(&Event::GotOut { is_perfect: true });
    html! {
        <>
            {board}
            if has_just_won && play.is_perfect() {
                {confetti()}
            }
        </>
    }
}

fn in_play(play: &Handle<Play>) -> Html {
    let game = play.session.game();
    let act = play.sends(Action::Move);
    let on_intent = move |intent| Move::of(intent).into_iter().for_each(|made| act.emit(made));
    html! { <Board scene={Scene::of_game(game)} marks={feedback::marks(play)} lines={Vec::from_iter(own_best_line(play))} is_hurt={feedback::is_hurt(game)} usage={Usage::Steering} {on_intent} /> }
}

fn own_best_line(play: &Play) -> Option<Line> {
    let best = play.session.best().filter(|_| play.frame.shows_own_best)?;
    Some(Line::new("own-best", best.puzzle().map.start(), best.route()).on_floor())
}

fn in_replay(play: &Play, replay: &Replay) -> Html {
    let (frame, both) = (&replay.frame, play.comparison().filter(|_| play.viewer.review.is_none()));
    let so_far = |class, game: &Game| {
        let moves = &game.route()[..replay.playback.step.min(game.steps())];
        Line::new(class, game.puzzle().map.start(), moves)
    };
    let mut lines = match both {
        Some([yours, theirs]) => vec![so_far("theirs", theirs), so_far("yours", yours)],
        None => Line::tracks(frame),
    };
    lines.extend(own_best_line(play));
    lines.extend(mistakes::lines(play, &replay.game));

    let pickups =
        (1..replay.pickups().len() + 1).zip(replay.pickups()).rev().take(MOST_PICKUPS_SHOWN);
    let uncovered = pickups.filter(|(_, pickup)| frame.body().segment_at(pickup.at).is_none());
    let marks: Vec<Mark> = uncovered
        .map(ghost)
        .chain(mistakes::marks(play, &replay.game))
        .chain(feedback::burst(frame))
        .collect();
    let scene = Scene { shows_trail: both.is_none(), ..Scene::of_game(frame) };
    html! { <Board {scene} {marks} {lines} glide_ms={replay.playback.tick_ms()} is_hurt={feedback::is_hurt(frame)} /> }
}

/// A faint picture of what was here, numbered in the order of the route.
fn ghost((number, pickup): (usize, &Pickup)) -> Mark {
    let sprite = match pickup.event {
        labyrinth::Event::Coin => "coin",
        labyrinth::Event::Trap => "trap",
        labyrinth::Event::Drill => "drill",
        _ => "wall",
    };
    Mark { text: Text::verbatim(number.to_string()), ..Mark::new(pickup.at, "ghost", Some(sprite)) }
}
