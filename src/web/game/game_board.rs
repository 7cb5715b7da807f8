//! The game screen's board. The same board is used before and after the exit, so that finishing
//! does not move it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Props, feedback};
use crate::{
    app::{
        play::{Action, Move, Phase, Play, Replay, Viewer},
        viewport::Usage,
    },
    grid::Cell,
    labyrinth::Game,
    web::{
        board::{Board, GLIDE_MS, Line, Mark, Scene, Track},
        screen::Handle,
        widgets::confetti,
    },
};

#[component]
pub fn GameBoard(Props { play }: &Props) -> Html {
    let walk_on = play.does(Action::Move(Move::WalkOn));
    use_effect_with(
        (play.mover.is_walking(), play.saved_game.game().steps()),
        |&(is_walking, _)| {
            let timer = is_walking.then(|| Timeout::new(GLIDE_MS, move || walk_on.emit(())));
            || drop(timer)
        },
    );

    let board = match (play.phase(), play.viewer.shown_replay()) {
        (Phase::Playing, _) => in_play(play),
        _ if play.shows_result_card() => got_out(play),
        (_, Some(replay)) => in_replay(play, replay),
        (_, None) => html! { <Board scene={Scene::of_game(&Game::new(&play.opened.puzzle))} /> },
    };
    html! {
        <>
            {board}
            if super::has_just_got_out(play) && play.is_perfect() {
                {confetti()}
            }
        </>
    }
}

fn in_play(play: &Handle<Play>) -> Html {
    let game = play.saved_game.game();
    let act = play.sends(|action| action);
    let on_intent = move |intent| {
        if let Some(action) = Action::of(intent) {
            act.emit(action);
        }
    };
    let mut lines = Vec::from_iter(own_best_line(play).into_iter().chain([Line::behind(game)]));
    let mut marks = feedback::marks(play);
    marks.extend(play.mover.target(game).map(|at| Mark::new(at, "target", Some("cursor"))));
    if let Some(preview) = play.preview() {
        lines.push(Line::route("preview", game.body().head(), &preview.moves).over_snake());
        let bites = preview.bites.into_iter();
        marks.extend(bites.map(|at| Mark::new(at, "would-bite previewed", Some("bite"))));
    }
    let scene = Scene::of_game(game).with_trail_of(game);
    html! { <Board {scene} {marks} {lines} is_hurt={feedback::is_hurt(game)} usage={Usage::Steering} {on_intent} /> }
}

/// Draws the route of a finished game. The snake has left, or is sliding out through the exit.
fn got_out(play: &Handle<Play>) -> Html {
    let game = play.saved_game.game();
    let body = game.body();
    let mut lines = Vec::from_iter(own_best_line(play).into_iter().chain([Line::behind(game)]));
    let mut marks = Vec::new();
    if super::has_just_got_out(play) {
        lines.extend(["leaving edge", "leaving skin"].map(|class| Line::leaving(class, body)));
        marks.push(Mark::new(body.head(), "leaving", Some("snake")));
    }
    html! { <Board scene={Scene::of_game(game).with_trail_of(game)} {marks} {lines} /> }
}

fn own_best_line(play: &Play) -> Option<Line> {
    let best = &play.saved_game.best().filter(|_| play.surroundings.shows_own_best)?.game;
    Some(Line::route("own-best", best.puzzle().map.start(), best.route()))
}

fn in_replay(play: &Play, replay: &Replay) -> Html {
    let shown = &replay.shown;
    let both = play.comparison().filter(|_| play.viewer.review.is_none());
    let so_far = |class, game: &Game| {
        let moves = &game.route()[..replay.playback.step.min(game.steps())];
        Line::route(class, game.puzzle().map.start(), moves).over_snake()
    };
    let mut lines = Vec::from_iter(own_best_line(play));
    lines.extend(match both {
        Some([yours, theirs]) => vec![so_far("theirs", theirs), so_far("yours", yours)],
        None => [vec![Line::behind(shown)], review_lines(&play.viewer, replay)].concat(),
    });
    let marks =
        Vec::from_iter(holes(&play.viewer, replay).into_iter().chain(feedback::burst(shown)));
    let scene =
        Scene { trail: both.is_none().then(|| shown.body().clone()), ..Scene::of_game(shown) };
    html! { <Board {scene} {marks} {lines} glide_ms={replay.playback.tick_ms()} is_hurt={feedback::is_hurt(shown)} /> }
}

/// Returns the lines of a review: the rest of the better way that is being watched, or else both
/// ways on from the mistake that is shown.
fn review_lines(viewer: &Viewer, Replay { game, playback, .. }: &Replay) -> Vec<Line> {
    let start = game.puzzle().map.start();
    if viewer.variation.is_some() {
        let track = Track::new(start, game.route());
        return vec![Line::part("better", &track, playback.step..game.steps())];
    }
    let Some(mistake) = viewer.shown_mistake() else { return Vec::new() };
    let (before, rest) = game.route().split_at(mistake.after);
    let from_fork = |class, moves: &[_]| {
        let track = Track::new(start, &[before, moves].concat());
        Line::part(class, &track, before.len()..before.len() + moves.len())
    };
    vec![
        from_fork("better", &mistake.better.moves),
        from_fork("worse", &rest[..mistake.moves]).over_snake(),
    ]
}

/// Marks the walls that the shown mistake's better way has still to drill.
fn holes(viewer: &Viewer, Replay { game, shown, .. }: &Replay) -> Vec<Mark> {
    let Some(mistake) = viewer.shown_mistake() else { return Vec::new() };
    let map = &game.puzzle().map;
    let moves = game.route()[..mistake.after].iter().chain(&*mistake.better.moves);
    let cells = moves.scan(map.start(), |at, &way| {
        *at = map.grid().size().step(*at, way)?;
        Some(*at)
    });
    let walls = cells.enumerate().filter(|&(_, at)| shown.grid()[at] == Cell::Wall);
    walls
        .map(|(serial, at)| Mark { serial, ..Mark::new(at, "would-drill", Some("drill")) })
        .collect()
}
