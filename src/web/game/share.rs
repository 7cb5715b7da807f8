use yew::prelude::*;

use crate::{
    labyrinth::{
        Game,
        link::{Link, Purpose, SAFE_URL_LENGTH},
    },
    web::{
        platform::{self, use_value},
        widgets::{Button, CopyButton, choice, paragraph},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The puzzle, and the moves that may be sent with it.
    pub game: Game,
    /// Begins on "Beat my score".
    #[prop_or_default]
    pub challenges: bool,
}

#[component]
pub fn Share(Props { game, challenges }: &Props) -> Html {
    let (purpose, set_purpose) =
        use_value(|| if *challenges { Purpose::Beat(game.route().clone()) } else { Purpose::Play });
    let mut offers = vec![("The map", Purpose::Play)];
    if game.steps() > 0 {
        offers.push(("With the moves", Purpose::Watch(game.route().clone())));
    }
    if game.escaped() {
        offers.push(("Beat my score", Purpose::Beat(game.route().clone())));
    }
    let explanation = match purpose {
        Purpose::Beat(_) => {
            "Your friend sees your score, and your route only after finding their own."
        }
        _ => "The link itself holds the map and its trap rule. Nothing is uploaded.",
    };
    let option = |(label, offer): (&'static str, Purpose)| {
        let is_chosen = purpose == offer;
        Button::sending(label, &set_purpose, offer).pressed(is_chosen)
    };
    let link = Link { puzzle: game.puzzle().clone(), purpose: purpose.clone() };
    let url = AttrValue::from(link.url(&platform::page_url()));
    let onfocus =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    let warning = format!(
        "This link has {} characters. Some apps cut long links; a file is safer.",
        url.len()
    );
    html! {
        <>
            if offers.len() > 1 { {choice("What to send", "", offers.into_iter().map(option).collect())} }
            {paragraph("quiet", explanation)}
            <input readonly=true aria-label="Link" data-testid="share-link" value={&url} {onfocus} />
            if url.len() > SAFE_URL_LENGTH { {paragraph("warning", &warning)} }
            <CopyButton label="Copy link" text={url} />
        </>
    }
}
