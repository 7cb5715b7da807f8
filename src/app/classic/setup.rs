//! On the set-up the player chooses the size, the speed and the variant.

use super::{PausedGame, best};
use crate::{
    classic::{Field, Settings, Speed, Variant},
    grid::Direction,
    saves::{CURRENT, Saves},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub settings: Settings,
    /// The arrow keys change this row.
    pub asking: Step,
    /// This is the best score with these settings.
    pub best: usize,
    pub paused: Vec<PausedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Field,
    Speed,
    Variant,
}

impl Setup {
    pub(super) fn new(settings: Settings, saves: &Saves) -> Self {
        Self {
            settings,
            asking: Step::Field,
            best: best(settings, saves),
            paused: PausedGame::all(saves),
        }
    }

    /// Whether Start would take the place of a paused game.
    pub fn has_paused_game(&self) -> bool {
        self.paused.iter().any(|game| game.settings == self.settings)
    }

    pub(super) fn choose(&mut self, settings: Settings, asking: Step, saves: &Saves) {
        saves.save(CURRENT, &settings);
        *self = Self { asking, ..Self::new(settings, saves) };
    }

    pub(super) fn steer(&mut self, direction: Direction, saves: &Saves) {
        let mut chosen = self.settings;
        match self.asking {
            Step::Field => chosen.field = neighbour(&Field::ALL, chosen.field, direction),
            Step::Speed => chosen.speed = neighbour(&Speed::ALL, chosen.speed, direction),
            Step::Variant => chosen.variant = neighbour(&Variant::ALL, chosen.variant, direction),
        }
        self.choose(chosen, self.asking, saves);
    }
}

fn neighbour<T: Copy + PartialEq>(options: &[T], current: T, direction: Direction) -> T {
    let index = options.iter().position(|&option| option == current).unwrap_or_default();
    let index = match direction {
        Direction::East | Direction::South => index + 1,
        Direction::West | Direction::North => index.saturating_sub(1),
    };
    options.get(index).copied().unwrap_or(current)
}
