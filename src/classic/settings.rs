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
pub struct Settings {
    pub field: Field,
    pub speed: Speed,
}

impl Field {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// Inside the walls.
    pub fn side(self) -> u16 {
        match self {
            Self::Small => 10,
            Self::Medium => 20,
            Self::Large => 30,
        }
    }

    /// With the walls.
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

impl Settings {
    /// What the best score is saved under.
    pub fn id(self) -> String {
        format!("{}-{}", self.field.side(), self.speed.number())
    }
}
