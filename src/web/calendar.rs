//! A month of daily mazes, any of which can be played.

use yew::prelude::*;

use super::{
    screen::use_saved,
    widgets::{Button, Choice, Countdown, Stars, Stat, TopBar},
    words,
};
use crate::app::{
    address::{self, Mode, Source},
    calendar::{Day, Month},
    daily::{self, Statistics, Tier},
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tier: Tier,
    pub month: Month,
}

#[component]
pub fn CalendarScreen(&Props { tier, month }: &Props) -> Html {
    let (today, statistics, days) = use_saved(|context| {
        let read =
            |day| (day, tier.on(day).stars(context.saves), daily::is_kept(day, context.saves));
        (context.today, Statistics::of(tier, context), Vec::from_iter(month.days().map(read)))
    });
    let cell = |(day, stars, is_kept): (Day, u8, bool)| {
        if day > today {
            return html! { <span>{day.of_month()}</span> };
        }
        html! {
            <a class={classes!("button", is_kept.then_some("kept"))} aria-current={(day == today).then_some("date")}
                href={Source::Daily(tier.on(day)).href(Mode::Manual)}>
                {day.of_month()}
                if stars > 0 { <Stars earned={stars} /> }
                if is_kept { <span class="unseen">{"kept the streak"}</span> }
            </a>
        }
    };
    let turn = |label: &'static str, icon, to: Option<Month>| {
        html! { <Button {label} {icon} class="bare" enabled={to.is_some()} href={to.map(|to| address::calendar(tier, to))} /> }
    };
    let tier_button = |other| {
        let href = (other != tier).then(|| address::calendar(other, month));
        html! { <Button label={words::tier(other)} pressed={(other == tier).then_some(true)} {href} /> }
    };
    let Statistics { solved, perfect, streak, longest_streak } = statistics;
    html! {
        <main class="setup calendar">
            <TopBar title="Calendar" back={address::HOME}><p class="quiet"><Countdown /></p></TopBar>
            <Choice legend="Maze">{for Tier::ALL.map(tier_button)}</Choice>
            <div class="stats"><dl>
                <Stat label="Solved" id="solved" value={solved.to_string()} />
                <Stat label="Three stars" id="perfect" value={perfect.to_string()} />
                <Stat label="Streak" id="streak" value={streak.to_string()} />
                <Stat label="Longest" id="longest-streak" value={longest_streak.to_string()} />
            </dl></div>
            <header>
                {turn("Previous month", "back", month.previous())}
                <h2>{words::month(month)}</h2>
                {turn("Next month", "on", month.next().filter(|&next| next <= today.month()))}
            </header>
            <div class="days">
                for name in WEEKDAYS { <b aria-hidden="true">{name}</b> }
                for _ in 0..month.lead_in() { <span /> }
                {for days.into_iter().map(cell)}
            </div>
            <p class="quiet">{"Either maze keeps the streak, on its own day. A past day earns its stars, but mends no streak."}</p>
        </main>
    }
}
