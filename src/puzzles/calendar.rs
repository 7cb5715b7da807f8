//! Days, weekdays and months date the daily mazes.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::Date;

/// A day is a date on the player's own calendar. It is written as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

/// A month of a particular year is written as `2026-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    pub const ALL: [Self; 7] = [
        Self::Monday,
        Self::Tuesday,
        Self::Wednesday,
        Self::Thursday,
        Self::Friday,
        Self::Saturday,
        Self::Sunday,
    ];

    /// Returns the name used in addresses and on the command line.
    pub fn name(self) -> &'static str {
        ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
            [self as usize]
    }
}

impl Day {
    /// Returns the date, if it exists. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year.into(), time::Month::try_from(month).ok()?, day)
            .ok()
            .map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        // Parsing a number also accepts a sign or fewer digits, so the text is compared as well.
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            .filter(|day| day.to_string() == text)
    }

    pub fn before(self) -> Self {
        Self(self.0.previous_day().unwrap_or(self.0))
    }

    pub fn after(self) -> Self {
        Self(self.0.next_day().unwrap_or(self.0))
    }

    pub fn weekday(self) -> Weekday {
        Weekday::ALL[usize::from(self.0.weekday().number_days_from_monday())]
    }

    /// Returns the days of this day's week, from Monday on.
    pub fn week(self) -> [Self; 7] {
        Weekday::ALL.map(|weekday| {
            let days = weekday as i64 - self.weekday() as i64;
            Self(self.0.saturating_add(time::Duration::days(days)))
        })
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    pub fn month(self) -> Month {
        Month { first: Self(self.0.replace_day(1).expect("every month has a first")) }
    }

    /// Returns the date's digits as a number, such as 20260131.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + u64::from(day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a date")
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl Month {
    pub fn parse(text: &str) -> Option<Self> {
        Day::parse(&format!("{text}-01")).map(Day::month)
    }

    fn year(self) -> i32 {
        self.first.0.year()
    }

    /// Returns how many days of this month's first week belong to the month before.
    pub fn lead_in(self, week_starts_on: Weekday) -> usize {
        (7 + self.first.weekday() as usize - week_starts_on as usize) % 7
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        (1..).map_while(move |day| self.first.0.replace_day(day).ok().map(Day))
    }

    pub fn previous(self) -> Option<Self> {
        Some(self.first.before().month()).filter(|month| month.year() >= 0)
    }

    pub fn next(self) -> Option<Self> {
        self.days().last()?.0.next_day().map(|first| Self { first: Day(first) })
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year(), self.first.0.month() as u8)
    }
}
