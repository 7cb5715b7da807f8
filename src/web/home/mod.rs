//! The opening screen: a maze to play, today's two, the other games, and the rules.

mod settings;

use yew::prelude::*;

use self::settings::{Settings, StorageWarning};
use super::{
    board::{Board, Input, Scene},
    screen::use_screen,
    widgets::{Button, Card, Choice, Countdown, Heading, Icon, ModeChoice, Rules, Sprite, Stars},
    words::{self, count},
};
use crate::{
    app::{
        address::{self, Mode, Source},
        daily::{Daily, Tier},
        home::{Action, Home, Lead, Reason},
    },
    labyrinth::{TrapRule, levels},
};

#[component]
pub fn HomeScreen() -> Html {
    let home = use_screen(Home::open, settings::on_event);
    let levels = match home.stars {
        0 => count(levels::all().count(), "puzzle"),
        stars => count(stars, "star"),
    };
    html! {
        <main class="home">
            <header class="masthead">
                <Sprite name="snake" />
                <hgroup>
                    <Heading text="Snake Labyrinth" />
                    <p>{"The best way out is seldom the shortest."}</p>
                </hgroup>
                <Button label="Settings" icon="settings" class="bare" on_press={home.does(Action::ShowSettings(true))} />
            </header>
            {lead(&home.lead)}
            {today(&home)}
            <nav class="more" aria-label="More to play">
                <Card href={address::LEVELS} title="Levels" text={levels}><Icon name="levels" /></Card>
                <Card href={address::ENDLESS} title="Endless" text="New mazes"><Icon name="endless" /></Card>
                <Card href={address::CLASSIC} title="Classic" text="Real time"><Sprite name="mouse" /></Card>
            </nav>
            <Rules />
            <section class="options" aria-label="Free play">
                <Choice legend="Map">
                    <Button label="Standard" pressed=true />
                    <Button label="Your own" href={address::EDITOR} icon="edit" />
                </Choice>
                <ModeChoice current={home.mode} on_choose={home.sends(Action::ChooseMode)} />
                <Button href={home.play_href()} icon="play" test_id="play" label={match home.trap_rule {
                    TrapRule::Coins => "Play the standard map",
                    TrapRule::Score => "Play the standard map, traps halving the score",
                }} />
            </section>
            <StorageWarning home={home.clone()} />
            if home.shows_settings { <Settings {home} /> }
        </main>
    }
}

fn lead(Lead { source, game, reason }: &Lead) -> Html {
    let name = words::source(source);
    let label = match reason {
        Reason::FirstLevel => format!("Play level {name}"),
        Reason::InProgress => format!("Continue: {name}"),
        Reason::NextLevel => format!("Next level: {name}"),
        Reason::StarsLeft => format!("Go for par: {name}"),
        Reason::AllPerfect => format!("Play again: {name}"),
    };
    let href = AttrValue::from(source.href(Mode::Manual));
    html! {
        <div class="lead">
            // The picture is a larger target for the same link.
            <a href={&href} tabindex="-1" aria-hidden="true"><Board scene={Scene::of_game(game)} input={Input::None} /></a>
            <Button {label} {href} icon="play" class="primary" test_id="continue" />
        </div>
    }
}

fn today(home: &Home) -> Html {
    let card = |&(daily, stars): &(Daily, u8)| {
        let (title, text) = match daily.tier {
            Tier::Regular => ("Daily maze", "Coins and traps"),
            Tier::Expert => ("Expert", "With drills"),
        };
        html! {
            <Card href={Source::Daily(daily).href(Mode::Manual)} {title} text={if stars > 0 { "Done" } else { text }}>
                if stars > 0 { <Stars earned={stars} /> } else if daily.tier == Tier::Expert { <Sprite name="drill" /> } else { <Sprite name="coin" /> }
            </Card>
        }
    };
    html! {
        <section class="today">
            <header>
                <h2>{"Today"}</h2>
                <p class="quiet">
                    if home.streak > 0 { {format!("Streak: {} · ", count(home.streak, "day"))} }
                    <Countdown />
                </p>
                <Button label="Calendar" icon="daily" class="shrinks" href={address::calendar(Tier::Regular, home.dailies[0].0.day.month())} />
            </header>
            {for home.dailies.iter().map(card)}
            if let Some(daily) = home.daily_to_finish {
                <Card href={Source::Daily(daily).href(Mode::Manual)} title="Yesterday's maze" text="Finish it today and it still counts">
                    <Icon name="daily" />
                </Card>
            }
        </section>
    }
}
