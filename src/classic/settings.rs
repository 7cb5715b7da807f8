//! A player chooses the field, the speed and the variant of a classic game.

use serde::{Deserialize, Serialize};

use crate::grid::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Small,
    #[default]
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Medium,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    #[default]
    Plain,
    /// There is no outer wall, and each edge leads to the opposite one.
    Wrap,
    Walls,
    ThreeMice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub field: Field,
    pub speed: Speed,
    #[serde(default, skip_serializing_if = "Variant::is_plain")]
    pub variant: Variant,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// Returns the number of cells along one side, inside the walls.
    pub fn side(self) -> u16 {
        match self {
            Self::Small => 10,
            Self::Medium => 20,
            Self::Large => 30,
        }
    }

    /// Returns the size of the grid, including the outer walls.
    pub fn size(self) -> Size {
        Size::new(self.side() + 2, self.side() + 2)
    }
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Medium, Self::Fast];

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn milliseconds_per_move(self) -> u32 {
        match self {
            Self::Slow => 180,
            Self::Medium => 120,
            Self::Fast => 70,
        }
    }
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Wrap, Self::Walls, Self::ThreeMice];

    /// Returns the name used in addresses and in the ids of best scores. The plain game has none.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Wrap => Some("wrap"),
            Self::Walls => Some("walls"),
            Self::ThreeMice => Some("mice"),
        }
    }

    fn is_plain(&self) -> bool {
        *self == Self::Plain
    }

    pub(super) fn mice(self) -> usize {
        if self == Self::ThreeMice { 3 } else { 1 }
    }
}

impl Settings {
    /// Returns the key under which the best score for these settings is saved.
    pub fn id(self) -> String {
        let variant = self.variant.name().map(|name| format!("-{name}")).unwrap_or_default();
        format!("{}-{}{variant}", self.field.side(), self.speed.number())
    }
}
