//! The route in writing, and how its score adds up.

use yew::prelude::*;

use super::Props;
use crate::{
    app::play::Panel,
    formats::text,
    labyrinth::{COIN_POINTS, Game, START_SCORE},
    web::{game::panel_button::PanelButton, i18n::Text, widgets::CopyButton, words::signed},
};

/// Longer moves are folded away.
const MOST_LETTERS_SHOWN: usize = 200;

#[component]
pub fn Record(Props { play }: &Props) -> Html {
    let game = play.viewer.replay.as_ref().map(|replay| replay.game.clone());
    // The markup is kept, because a replay redraws this component many times a second.
    let written = use_memo(game.as_ref().map(|game| game.route().clone()), |_| {
        game.as_ref().map(|game| html! {
            <>
                <Copyable title={t!("route")} id="route" action={t!("copy-route")} text={text::route_picture(game)} />
                <Copyable title={t!("moves")} id="moves" action={t!("copy-moves")} text={game.route().to_string()}
                    fold={(game.steps() > MOST_LETTERS_SHOWN).then(|| t!("show-moves", count = game.steps()))} />
                {sum(game)}
            </>
        })
    });
    html! {
        <div class="record">
            {Option::clone(&written)}
            if !play.opened.is_set_puzzle() { <div class="actions"><PanelButton play={play.clone()} panel={Panel::TypeMoves} /></div> }
        </div>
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
    /// The text is folded away under these words.
    #[prop_or_default]
    fold: Option<Text>,
}

#[component]
fn Copyable(
    &CopyableProps { ref title, id, ref action, ref text, ref fold }: &CopyableProps,
) -> Html {
    let written = html! { <pre translate="no" data-testid={id} tabindex="0" role="group" aria-label={title}>{text}</pre> };
    html! {
        <section class={classes!("copyable", id)}>
            <CopyButton label={action} {text} />
            if let Some(fold) = fold { <details><summary>{fold}</summary>{written}</details> } else { {written} }
        </section>
    }
}
