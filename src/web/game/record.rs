//! The route in writing, and how its score adds up.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        play::{Action, Phase},
    },
    labyrinth::{COIN_POINTS, Game, START_SCORE, text},
    web::{
        widgets::{Button, CopyButton},
        words::{count, signed},
    },
};

#[component]
pub fn Record(Props { play }: &Props) -> Html {
    let game = play.replay.as_ref().map(|replay| replay.game.clone());
    // The replay redraws this many times a second.
    let written = use_memo(game.as_ref().map(|game| game.route().clone()), |_| {
        game.as_ref().map(|game| html! {
            <>
                <Copyable title="Route" id="route" action="Copy route" text={text::route_picture(game)} />
                <Copyable title="Moves" id="moves" action="Copy moves" text={game.route().to_string()} />
                {sum(game)}
            </>
        })
    });
    let Some(game) = game else { return Html::default() };
    let is_own = matches!(play.phase, Phase::Finished(_));
    let better =
        play.records.best.as_ref().map(|best| best.score()).filter(|&best| best > game.score());
    let record = html! {
        <div class="record">
            {Option::clone(&written)}
            if is_own {
                <div class="actions">
                    if let Some(score) = better {
                        <Button label={format!("Watch your best: {score}")} icon="play" href={play.stage.source.href(Mode::OwnBest)} />
                    }
                    <Button label="Show the best route" icon="best" on_press={play.does(Action::Choose(Mode::Best))} />
                </div>
            }
        </div>
    };
    if play.stage.is_set_puzzle() {
        html! { <details><summary>{"Route and moves"}</summary>{record}</details> }
    } else {
        record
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
            <CopyButton label={action} {text} />
            <pre data-testid={id} tabindex="0" role="group" aria-label={title}>{text}</pre>
        </section>
    }
}
