//! The calendar screen, which shows a month of daily mazes and opens any up to today's.

use yew::prelude::*;

use super::{
    i18n::Text,
    platform::language,
    screen::use_saved,
    widgets::{Button, Choice, Countdown, Crown, Stars, Stat, TopBar},
    words,
};
use crate::{
    app::{
        address,
        address::{Mode, Source},
        daily,
        daily::{Earned, Statistics},
    },
    puzzles::{
        calendar::{Day, Month},
        daily::Tier,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tier: Tier,
    pub month: Month,
}

#[component]
pub fn CalendarScreen(&Props { tier, month }: &Props) -> Html {
    let (today, statistics, days) = use_saved(|context| {
        let read =
            |day| (day, tier.on(day).earned(context.saves), daily::is_kept(day, context.saves));
        (context.today, Statistics::of(tier, context), Vec::from_iter(month.days().map(read)))
    });
    let cell = |(day, Earned { stars, has_crown, .. }, is_kept): (Day, Earned, bool)| {
        if day > today {
            return html! { <span translate="no">{day.of_month()}</span> };
        }
        html! {
            <a class={classes!("button", is_kept.then_some("kept"))} aria-current={(day == today).then_some("date")}
                href={Source::Daily(tier.on(day)).href(Mode::Manual)}>
                {Text::verbatim(day.of_month().to_string())}
                if stars > 0 { <Stars earned={stars} /> }
                if has_crown { <Crown /> }
                if is_kept { <span class="unseen">{t!("calendar-kept")}</span> }
            </a>
        }
    };
    let turn = |label: Text, icon, to: Option<Month>| {
        html! { <Button {label} {icon} class="bare" enabled={to.is_some()} href={to.map(|to| address::calendar(tier, to))} /> }
    };
    let tier_button = |other| {
        let href = (other != tier).then(|| address::calendar(other, month));
        html! { <Button label={words::tier(other)} pressed={(other == tier).then_some(true)} {href} /> }
    };
    let lead_in = month.lead_in(language::first_weekday());
    let week = month.days().skip(7 - lead_in).take(7);
    let Statistics { solved, perfect, streak, longest_streak } = statistics;
    html! {
        <main class="setup calendar">
            <TopBar title={t!("calendar")} back={address::HOME} subtitle={html! { <p><Countdown /></p> }} />
            <Choice legend={t!("calendar-tier")}>{for Tier::ALL.map(tier_button)}</Choice>
            <div class="stats"><dl>
                <Stat label={t!("calendar-solved")} id="solved" value={solved.to_string()} />
                <Stat label={t!("calendar-perfect")} id="perfect" value={perfect.to_string()} />
                <Stat label={t!("calendar-streak")} id="streak" value={streak.to_string()} />
                <Stat label={t!("calendar-longest")} id="longest-streak" value={longest_streak.to_string()} />
            </dl></div>
            <header>
                {turn(t!("calendar-previous"), "back", month.previous())}
                <h2>{t!("calendar-month", date = days[0].0)}</h2>
                {turn(t!("calendar-next"), "on", month.next().filter(|&next| next <= today.month()))}
            </header>
            <div class="days">
                for date in week { <b aria-hidden="true">{t!("calendar-weekday", date = date)}</b> }
                for _ in 0..lead_in { <span /> }
                {for days.into_iter().map(cell)}
            </div>
            <p class="quiet">{t!("calendar-note")}</p>
        </main>
    }
}
