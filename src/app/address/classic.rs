//! This module reads and writes the address of a Classic game.

use super::CLASSIC;
use crate::classic::{Field, Settings, Speed, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassicGame {
    pub settings: Settings,
    /// The CPU only ever plays the plain variant.
    pub is_cpu: bool,
}

impl ClassicGame {
    pub fn href(self) -> String {
        let Settings { field, speed, variant } = self.settings;
        let last = if self.is_cpu { Some("cpu") } else { variant.name() };
        let last = last.map(|name| format!("/{name}")).unwrap_or_default();
        format!("{CLASSIC}/{}/{}{last}", field.side(), speed.number())
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        let (side, number, name) = match *parts {
            [side, number] => (side, number, None),
            [side, number, name] => (side, number, Some(name)),
            _ => return None,
        };
        let is_cpu = name == Some("cpu");
        let settings = Settings {
            field: Field::ALL.into_iter().find(|field| side.parse() == Ok(field.side()))?,
            speed: Speed::ALL.into_iter().find(|speed| number.parse() == Ok(speed.number()))?,
            variant: Variant::ALL
                .into_iter()
                .find(|variant| variant.name() == name.filter(|_| !is_cpu))?,
        };
        Some(Self { settings, is_cpu })
    }
}
