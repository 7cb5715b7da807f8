//! The panel that shares what is on the screen, and the story of a daily maze.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Props;
use crate::{
    app::{
        address::{Mode, Source},
        play::{DailyReport, Phase, StoryMark},
    },
    labyrinth::MOST_STARS,
    puzzles::daily::Tier,
    web::{
        i18n::Text,
        platform::{navigation, sharing},
        widgets::{Button, CopyButton, Offer, Share},
        words,
    },
};

#[component]
pub fn ShareSheet(Props { play }: &Props) -> Html {
    let first_offer = match play.phase() {
        Phase::Playing => Offer::Map,
        Phase::Finished => Offer::Challenge,
        Phase::Watching(_) => Offer::Moves,
    };
    let challenge = play.saved_game.best().cloned();
    let is_at_par = challenge.as_ref().is_some_and(|best| play.is_unbeatable(best.game.score()));
    let result = play.daily_status.and_then(|status| status.report).map(|report| {
        result_text(&report, &StoryMark::story(play.saved_game.scores(), report.par))
    });
    html! {
        <>
            {result.map(daily_result)}
            <Share map={play.opened.packed_map()} label={play.opened.label()} shown={play.shown_game()} {challenge} {is_at_par} {first_offer} />
        </>
    }
}

fn daily_result(text: AttrValue) -> Html {
    let shared = text.clone();
    let on_press = move |()| {
        let text = shared.clone();
        spawn_local(async move { sharing::share(&text).await });
    };
    html! {
        <>
            <p class="daily-result" translate="no">{&text}</p>
            <div class="actions">
                if sharing::has_share_sheet() { <Button label={t!("share-result")} icon="share" class="primary" {on_press} /> }
                <CopyButton label={t!("copy-result")} {text} />
            </div>
        </>
    }
}

fn result_text(report: &DailyReport, story: &[StoryMark]) -> AttrValue {
    let &DailyReport { daily, score, par, stars, had_help, has_crown, tries, streak } = report;
    let game = match daily.tier {
        Tier::Regular => t!("result-daily"),
        Tier::Expert => t!("result-expert-daily"),
    };
    let number = daily.number().map_or(daily.day.to_string(), |number| format!("#{number}"));
    let heading = [game.then(Text::new(number)), words::weekday(daily.day.weekday())];
    let mut awards: String =
        (0..MOST_STARS).map(|nth| if nth < stars { '★' } else { '☆' }).collect();
    if has_crown {
        awards.push('👑');
    }
    let result = if had_help {
        t!("result-score-with-help", score = score, par = par, tries = tries)
    } else {
        t!("result-score", score = score, par = par, tries = tries)
    };
    let lines = [
        Text::join(&heading, " · "),
        Text::new(Vec::from_iter(story.iter().map(story_mark)).join(" ")),
        Text::new(awards).then(result),
        streak
            .filter(|&days| days > 0)
            .map(|days| t!("streak-days", days = days))
            .unwrap_or_default(),
        Text::new(navigation::page_url() + &Source::Daily(daily).href(Mode::Manual)),
    ];
    Text::join(&lines, "\n").to_string().into()
}

fn story_mark(mark: &StoryMark) -> String {
    match *mark {
        StoryMark::Earlier => "…".to_owned(),
        StoryMark::Help => "💡".to_owned(),
        StoryMark::Try { stars: MOST_STARS, .. } => "🟩".to_owned(),
        StoryMark::Try { stars: 2, short_of_par } => format!("🟨−{short_of_par}"),
        StoryMark::Try { short_of_par, .. } => format!("🟧−{short_of_par}"),
    }
}
