//! The browser's clocks and the local date.

use super::window;
use crate::puzzles::calendar::Day;

/// Returns the milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    let year = now.get_full_year().min(9999) as u16;
    Day::new(year, now.get_month() as u8 + 1, now.get_date() as u8)
        .expect("the browser's date is one")
}

/// Counts to local midnight, so a day on which the clocks change is an hour longer or shorter.
pub fn minutes_until_tomorrow() -> u32 {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() as i32, now.get_date() as i32);
    let midnight = js_sys::Date::new_with_year_month_day(year, month, day + 1);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}

pub fn epoch_ms() -> u64 {
    js_sys::Date::now() as u64
}
