//! The opening screen: a maze to play, today's two mazes, the other games, and the rules.
//!
//! [`HomeScreen`] draws a [`Home`] and opens the settings in a dialog. `half_way` lists the
//! unfinished games, `language` follows the choice of language, and `storage` warns when progress
//! could be lost.

mod half_way;
mod language;
mod storage;

use yew::prelude::*;

use self::{half_way::HalfWayList, language::use_language, storage::StorageWarning};
use super::{
    board::{Board, Look, Scene},
    i18n::Text,
    inbox::PasteButton,
    platform,
    screen::use_screen,
    settings::{self, Settings},
    widgets::{
        Button, Card, Countdown, Crown, Dialog, GAME_NAME, Heading, Icon, Rules, Sprite, Stars,
    },
    words,
};
use crate::{
    app::{
        address,
        address::{Mode, Source},
        daily::Earned,
        home::{Action, Home, Lead, Reason},
        viewport::Usage,
    },
    puzzles::{
        daily::{Daily, Tier},
        levels,
    },
};

#[component]
pub fn HomeScreen() -> Html {
    let home = use_screen(Home::open, settings::on_event);
    let switch = use_language(home.language.clone(), home.settings.is_some());
    use_effect_with(home.theme, |theme| platform::apply_theme(theme.name()));
    let levels = match home.stars {
        0 => t!("puzzles-count", count = levels::all().count()),
        stars => t!("stars-count", count = stars),
    };
    html! {
        // No component watches the language, so this key redraws them all when it changes.
        <main key={platform::language::current()} class="home">
            <header class="masthead">
                <Sprite name="snake" />
                <hgroup>
                    <Heading text={Text::verbatim(GAME_NAME.to_owned())} />
                    <p>{t!("motto")}</p>
                </hgroup>
                <Button label={t!("settings")} icon="settings" class="bare" on_press={home.does(Action::ShowSettings(true))} />
            </header>
            <PasteButton />
            {lead(&home.lead)}
            {today(&home)}
            <nav class="more" aria-label={t!("more-to-play")}>
                <Card href={address::LEVELS} title={t!("levels")} text={levels}><Icon name="levels" /></Card>
                <Card href={address::ENDLESS} title={t!("endless")} text={t!("endless-blurb")}><Icon name="endless" /></Card>
                <Card href={address::CLASSIC} title={t!("classic")} text={t!("classic-blurb")}><Sprite name="mouse" /></Card>
            </nav>
            <HalfWayList home={home.clone()} />
            <Rules trap_rule={home.trap_rule} />
            <nav class="free-play" aria-label={t!("free-play")}>
                <Button label={t!("play-standard")} href={home.play_href()} icon="play" test_id="play" />
                <Button label={t!("make-a-map")} href={address::EDITOR} icon="edit" />
            </nav>
            <StorageWarning home={home.clone()} />
            if home.settings.is_some() {
                <Dialog title={t!("settings")} on_close={home.does(Action::ShowSettings(false))}>
                    <Settings {home} {switch} />
                </Dialog>
            }
        </main>
    }
}

fn lead(Lead { source, maze, game, reason }: &Lead) -> Html {
    let name = words::source(maze);
    let label = match reason {
        Reason::FirstLevel => t!("lead-first", name = name),
        Reason::InProgress => t!("lead-in-progress", name = name),
        Reason::NextLevel => t!("lead-next", name = name),
        Reason::StarsLeft => t!("lead-stars-left", name = name),
        Reason::AllPerfect => t!("lead-all-perfect", name = name),
    };
    let look = Look::of(maze);
    let href = AttrValue::from(source.href(Mode::Manual));
    html! {
        <div class="lead" data-look={look.name}>
            // The picture is a larger target for the same link.
            <a href={&href} tabindex="-1" aria-hidden="true">
                <ContextProvider<Look> context={look}><Board scene={Scene::of_game(game)} usage={Usage::Picture} /></ContextProvider<Look>>
            </a>
            <Button {label} {href} icon="play" class="primary" test_id="continue" />
        </div>
    }
}

fn today(home: &Home) -> Html {
    let card = |&(daily, Earned { stars, has_crown, .. }): &(Daily, Earned)| {
        let (title, text) = match daily.tier {
            Tier::Regular => (t!("today-regular"), t!("today-regular-blurb")),
            Tier::Expert => (t!("today-expert"), t!("today-expert-blurb")),
        };
        html! {
            <Card href={Source::Daily(daily).href(Mode::Manual)} {title} text={if stars > 0 { t!("today-done") } else { text }}>
                if stars > 0 { <Stars earned={stars} /> } else if daily.tier == Tier::Expert { <Sprite name="drill" /> } else { <Sprite name="coin" /> }
                if has_crown { <Crown /> }
            </Card>
        }
    };
    html! {
        <section class="today">
            <header>
                <h2>{t!("today")}</h2>
                <p class="quiet">
                    <Countdown streak={(home.streak > 0).then_some(home.streak)} />
                </p>
                <Button label={t!("calendar")} icon="daily" class="shrinks" href={address::calendar(Tier::Regular, home.dailies[0].0.day.month())} />
            </header>
            {for home.dailies.iter().map(card)}
            if let Some(daily) = home.daily_to_finish {
                <Card href={Source::Daily(daily).href(Mode::Manual)} title={t!("yesterday")} text={home.joined_streak.map_or(t!("yesterday-blurb"), |days| t!("yesterday-joins", days = days))}>
                    <Icon name="daily" />
                </Card>
            }
        </section>
    }
}
