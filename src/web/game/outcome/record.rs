//! The route in writing, and how its score adds up.

use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::Mode,
        play::{Action, Phase},
    },
    formats::text,
    labyrinth::{COIN_POINTS, Game, START_SCORE},
    web::{
        i18n::Text,
        widgets::{Button, CopyButton},
        words::signed,
    },
};

#[component]
pub fn Record(Props { play }: &Props) -> Html {
    let game = play.viewer.replay.as_ref().map(|replay| replay.game.clone());
    // The markup is kept, because a replay redraws this component many times a second.
    let written = use_memo(game.as_ref().map(|game| game.route().clone()), |_| {
        game.as_ref().map(|game| html! {
            <>
                <Copyable title={t!("route")} id="route" action={t!("copy-route")} text={text::route_picture(game)} />
                <Copyable title={t!("moves")} id="moves" action={t!("copy-moves")} text={game.route().to_string()} />
                {sum(game)}
            </>
        })
    });
    let Some(game) = game else { return Html::default() };
    let is_own = matches!(play.phase(), Phase::Finished);
    let better =
        play.saved_game.best().map(|best| best.game.score()).filter(|&best| best > game.score());
    let record = html! {
        <div class="record">
            {Option::clone(&written)}
            if is_own {
                <div class="actions">
                    if let Some(score) = better {
                        <Button label={t!("watch-own-best", score = score)} icon="play" href={play.opened.href(Mode::OwnBest)} />
                    }
                    <Button label={t!("show-best-route")} icon="best" on_press={play.does(Action::Choose(Mode::Best))} />
                </div>
            }
        </div>
    };
    if play.opened.is_set_puzzle() {
        html! { <details><summary>{t!("record")}</summary>{record}</details> }
    } else {
        record
    }
}

fn sum(game: &Game) -> Html {
    let tally = game.tally();
    let steps = game.steps();
    let coins = tally.coins_taken as usize;
    let traps = tally.traps as usize;
    let bites = tally.bites as usize;
    let line = |label: Text, points: String| html! { <tr><th scope="row">{label}</th><td translate="no">{points}</td></tr> };
    html! {
        <div><table class="sum">
            <caption>{t!("sum")}</caption>
            <tbody>
                {line(t!("sum-start"), START_SCORE.to_string())}
                if coins > 0 { {line(t!("sum-coins", count = coins), signed(COIN_POINTS * coins as i32))} }
                if steps > 0 { {line(t!("sum-steps", count = steps), signed(-(steps as i32)))} }
                if traps > 0 { {line(t!("sum-traps", count = traps), signed(tally.trap_points))} }
                if bites > 0 { {line(t!("sum-bites", count = bites), signed(tally.bite_points))} }
                {line(t!("score"), game.score().to_string())}
            </tbody>
        </table></div>
    }
}

#[derive(PartialEq, Properties)]
struct CopyableProps {
    title: Text,
    /// This is both the section's class and the text's test id.
    id: &'static str,
    action: Text,
    text: AttrValue,
}

#[component]
fn Copyable(&CopyableProps { ref title, id, ref action, ref text }: &CopyableProps) -> Html {
    html! {
        <section class={classes!("copyable", id)}>
            <CopyButton label={action} {text} />
            <pre translate="no" data-testid={id} tabindex="0" role="group" aria-label={title}>{text}</pre>
        </section>
    }
}
