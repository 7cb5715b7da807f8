//! The game screen's board. The same board is used before and after the exit, so that finishing
//! does not move it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{Props, coaching, feedback};
use crate::{
    app::{
        play::{Action, Move, Phase, Play, Progress, Replay, Viewer},
        viewport::Usage,
    },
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
    marks.extend(play.target().map(|at| Mark::new(at, "target", Some("cursor"))));
    lines.extend(
        play.hinted_way()
            .map(|moves| Line::route("better", game.body().head(), moves).over_snake()),
    );
    if let Some(practice) =
        play.practice.as_ref().filter(|_| play.practice_progress() == Some(Progress::Answered))
    {
        let (line, answer_marks) = coaching::answer(&practice.mistake, game);
        lines.push(line);
        marks.extend(answer_marks);
    }
    let spotlight = play.hinted_cell().map(|at| (at, play.serial()));
    if let Some(preview) = play.preview() {
        lines.push(Line::route("preview", game.body().head(), &preview.moves).over_snake());
        let bites = preview.bites.into_iter();
        marks.extend(bites.map(|at| Mark::new(at, "would-bite previewed", Some("bite"))));
    }
    let scene = Scene::of_game(game).with_trail_of(game);
    html! { <Board {scene} {marks} {lines} {spotlight} is_hurt={feedback::is_hurt(game)} usage={Usage::Steering} {on_intent} /> }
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
        None => {
            [Line::behind(shown)].into_iter().chain(review_line(&play.viewer, replay)).collect()
        }
    });
    let mut marks = Vec::from_iter(feedback::burst(shown));
    let viewer = &play.viewer;
    if let Some(mistake) =
        viewer.shown_mistake().filter(|_| viewer.shows_answer() && viewer.variation.is_none())
    {
        let (line, answer_marks) = coaching::answer(mistake, &replay.game);
        lines.push(line);
        marks.extend(answer_marks);
    }
    let scene =
        Scene { trail: both.is_none().then(|| shown.body().clone()), ..Scene::of_game(shown) };
    html! { <Board {scene} {marks} {lines} glide_ms={replay.playback.tick_ms()} is_hurt={feedback::is_hurt(shown)} /> }
}

/// Returns the line of a review: the rest of the better way that is being watched, or else the
/// moves of the mistake that is shown.
fn review_line(viewer: &Viewer, Replay { game, playback, .. }: &Replay) -> Option<Line> {
    let track = |moves| Track::new(game.puzzle().map.start(), &game.route()[..moves]);
    if viewer.variation.is_some() {
        return Some(Line::part("better", &track(game.steps()), playback.step..game.steps()));
    }
    let mistake = viewer.shown_mistake()?;
    let end = mistake.after + mistake.moves;
    Some(Line::part("worse", &track(end), mistake.after..end).over_snake())
}
