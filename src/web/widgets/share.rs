//! The panel that makes a link to a map, to moves on it, or to a challenge.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Choice, CopyButton};
use crate::{
    app::challenge::Entry,
    formats::{
        Pack, PackedMap, link,
        link::{Label, Link, Purpose, SAFE_URL_LENGTH},
    },
    labyrinth::Game,
    web::{i18n::Text, platform::navigation, words},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Offer {
    #[default]
    Map,
    Moves,
    Challenge,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub map: PackedMap,
    /// The label names the maze in a link that has moves or leads to a generated maze.
    #[prop_or_default]
    pub label: Label,
    /// This is the game on the board, which may change while the dialog is open.
    #[prop_or_default]
    pub shown: Option<Rc<Game>>,
    #[prop_or_default]
    pub challenge: Option<Entry>,
    /// Nobody can beat the challenge's score.
    #[prop_or_default]
    pub is_at_par: bool,
    #[prop_or_default]
    pub first_offer: Offer,
}

#[component]
pub fn Share(Props { map, label, shown, challenge, is_at_par, first_offer }: &Props) -> Html {
    let chosen = use_state(|| *first_offer);
    let moves = shown.as_ref().filter(|game| game.steps() > 0);
    let (offer, purpose, explanation) = match (*chosen, moves, challenge) {
        (Offer::Moves, Some(game), _) => {
            (Offer::Moves, Purpose::Watch(game.route().clone()), t!("share-note"))
        }
        (Offer::Challenge, _, Some(Entry { game, had_help })) => {
            let score = words::labelled_score(game.score(), *had_help);
            let explanation = t!("share-challenge-note", score = score);
            (Offer::Challenge, Purpose::Beat(game.route().clone()), explanation)
        }
        _ => (Offer::Map, Purpose::Play, t!("share-note")),
    };
    let option = |label: Text, option: Offer| {
        let chosen = chosen.clone();
        html! { <Button {label} pressed={option == offer} on_press={move |()| chosen.set(option)} /> }
    };
    let had_help = offer == Offer::Challenge && challenge.as_ref().is_some_and(|own| own.had_help);
    let label = &Label { had_help, ..label.clone() };
    let fragment = match purpose {
        Purpose::Play if label.address.is_empty() => Pack::of_one(map.clone()).fragment(),
        purpose => Link { puzzle: map.puzzle.clone(), purpose }.labelled(label),
    };
    html! {
        <>
            if moves.is_some() || challenge.is_some() {
                <Choice legend={t!("share-what")}>
                    {option(t!("share-map"), Offer::Map)}
                    if moves.is_some() { {option(t!("share-moves"), Offer::Moves)} }
                    if challenge.is_some() { {option(if *is_at_par { t!("share-challenge-at-par") } else { t!("share-challenge") }, Offer::Challenge)} }
                </Choice>
            }
            <p class="quiet">{explanation}</p>
            {link_field(&fragment)}
        </>
    }
}

/// Draws a link in a field, for the player to select or copy.
pub fn link_field(fragment: &str) -> Html {
    let url = AttrValue::from(link::url(&navigation::page_url(), fragment));
    let select = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().select();
    // WebKit would otherwise clear the selection as the button is let go.
    let onmouseup = move |event: MouseEvent| {
        event.prevent_default();
        select(&event);
    };
    html! {
        <>
            <input readonly=true aria-label={t!("link")} data-testid="share-link" value={&url}
                onfocus={move |event: FocusEvent| select(&event)} {onmouseup} />
            if url.len() > SAFE_URL_LENGTH {
                <p class="warning">
                    {t!("link-long", count = url.len())}
                </p>
            }
            <CopyButton label={t!("copy-link")} text={url} />
        </>
    }
}
