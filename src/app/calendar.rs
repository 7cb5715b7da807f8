use std::fmt;

use time::{Date, Month};

/// A date on the player's own calendar. Written as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(Date);

impl Day {
    /// Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year.into(), Month::try_from(month).ok()?, day).ok().map(Self)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let parsed = Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)?;
        (parsed.to_string() == text).then_some(parsed)
    }

    pub fn before(self) -> Self {
        Self(self.0.previous_day().unwrap_or(self.0))
    }

    /// The date's digits, such as 20260131.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + u64::from(day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", month as u8)
    }
}
