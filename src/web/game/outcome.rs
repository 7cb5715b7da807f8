//! The end of any game: the verdict, the replay, how the score adds up, and the route.

use yew::prelude::*;

use super::{Props, replay::Replay, verdict::Verdict};
use crate::{
    app::play::Phase,
    checksum::crc32,
    labyrinth::{COIN_POINTS, Game, START_SCORE, text},
    web::{
        widgets::CopyButton,
        words::{count, signed},
    },
};

#[component]
pub fn Outcome(Props { play }: &Props) -> Html {
    let is_own = matches!(play.phase, Phase::Finished(_));
    let found = play.shown_game();
    let game = found.clone().unwrap_or_else(|| Game::new(&play.stage.puzzle).into());
    let rival = play.stage.rival.clone().filter(|_| is_own);
    let autoplay = !is_own && !play.is_route_changing();
    // A different route starts its replay afresh.
    let key = crc32(format!("{}{autoplay}{}", play.mode().id(), game.route()).as_bytes());
    html! {
        <>
            <Verdict play={play.clone()} />
            <div class="replay-frame"><Replay {key} {game} {rival} {autoplay} /></div>
            if let Some(game) = found {
                <div class="record">
                    {sum(&game)}
                    <Copyable title="Route" id="route" action="Copy route" text={text::route_picture(&game)} />
                    <Copyable title="Moves" id="moves" action="Copy moves" text={game.route().to_string()} />
                </div>
            }
        </>
    }
}

fn sum(game: &Game) -> Html {
    let (tally, steps) = (game.tally(), game.steps());
    let (coins, traps, bites) =
        (tally.coins_taken as usize, tally.traps as usize, tally.bites as usize);
    let line = |label: &str, points: String| html! { <tr><th scope="row">{label}</th><td>{points}</td></tr> };
    html! {
        <div><table class="sum">
            <caption>{"How it adds up"}</caption>
            <tbody>
                {line("Start", START_SCORE.to_string())}
                if coins > 0 { {line(&format!("{} picked up", count(coins, "coin")), signed(COIN_POINTS * coins as i32))} }
                if steps > 0 { {line(&count(steps, "step"), signed(-(steps as i32)))} }
                if traps > 0 { {line(&count(traps, "trap"), signed(tally.trap_points))} }
                if bites > 0 { {line(&count(bites, "bite"), signed(tally.bite_points))} }
                {line("Score", game.score().to_string())}
            </tbody>
        </table></div>
    }
}

#[derive(PartialEq, Properties)]
struct CopyableProps {
    title: &'static str,
    /// Its class and its test id.
    id: &'static str,
    action: &'static str,
    text: AttrValue,
}

#[component]
fn Copyable(&CopyableProps { title, id, action, ref text }: &CopyableProps) -> Html {
    html! {
        <section class={classes!("copyable", id)}>
            <h3>{title}</h3>
            <CopyButton label={action} {text} />
            <pre data-testid={id} tabindex="0" role="group" aria-label={title}>{text}</pre>
        </section>
    }
}
