use std::fmt;

use js_sys::Date;

const MS_PER_DAY: f64 = 86_400_000.0;

/// A date on the player's own calendar, as days since 1970 began. Written as `2026-01-31`.
#[derive(Clone, Copy, PartialEq)]
pub struct Day(i32);

impl Day {
    pub fn today() -> Self {
        let now = Date::new_0();
        Self(((now.get_time() - now.get_timezone_offset() * 60_000.0) / MS_PER_DAY) as i32)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let day = Self((Date::parse(text) / MS_PER_DAY) as i32);
        (day.to_string() == text).then_some(day)
    }

    pub fn before(self) -> Self {
        Self(self.0 - 1)
    }

    /// The date's digits, such as 20260131.
    pub fn seed(self) -> u64 {
        self.to_string().replace('-', "").parse().unwrap_or(0)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = Date::new(&(f64::from(self.0) * MS_PER_DAY).into());
        f.write_str(&String::from(midnight.to_iso_string().slice(0, 10)))
    }
}
