//! This module reads a key press on any keyboard layout.

use crate::grid::{Cell, Direction};

#[derive(Clone, Debug, Default)]
pub struct Key {
    /// The layout gives the key this name, such as `z` or `ArrowUp`.
    pub name: String,
    /// The key's place is named as on a US keyboard, such as `KeyZ`.
    pub code: String,
    pub shift: bool,
    /// Whether Ctrl or Cmd is held.
    pub command: bool,
    pub alt: bool,
    pub is_repeat: bool,
    pub focus: Focus,
}

/// The focus says what would take the key if the screen did not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Page,
    Board,
    /// The focus is on a link or a button that Enter would press.
    Button,
    /// The focus is in the editor's text, which shares its undo with the picture.
    MapText,
    /// The focus is in any other field, or in a dialog.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Undo,
    Redo,
}

/// A response is what a screen makes of a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Response<A> {
    Act(A),
    /// The key does nothing, and does not even scroll the page.
    Swallow,
    LeaveToBrowser,
}

impl<A> From<Option<A>> for Response<A> {
    fn from(action: Option<A>) -> Self {
        action.map_or(Self::LeaveToBrowser, Self::Act)
    }
}

impl Key {
    /// Whether the key is neither a browser shortcut nor typed into a field or a dialog.
    pub fn is_for_game(&self) -> bool {
        !self.command && !self.alt && !matches!(self.focus, Focus::MapText | Focus::Elsewhere)
    }

    pub fn arrow(&self) -> Option<Direction> {
        among(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], &self.name)
    }

    /// Returns the direction of an arrow, or of WASD by its place on the keyboard, whatever the
    /// layout prints there.
    pub fn steering(&self) -> Option<Direction> {
        self.arrow().or_else(|| among(["KeyW", "KeyD", "KeyS", "KeyA"], &self.code))
    }

    /// Returns the letter or symbol typed, in lower case. On a layout that is not Latin, and under
    /// an input method, a letter goes by its place instead.
    pub fn letter(&self) -> Option<char> {
        let by_place = || self.code.strip_prefix("Key")?.parse().ok();
        let letter = match self.name.parse() {
            Ok(typed) if is_latin(typed) => Some(typed),
            // A remapped key, such as an arrow on a compact keyboard, keeps its own meaning.
            Err(_) if self.name.is_ascii() && self.name != "Process" => None,
            _ => by_place(),
        };
        letter.map(|letter: char| letter.to_ascii_lowercase())
    }

    /// Returns the cell whose symbol was typed. Some layouts need Option or AltGr for `#`, `$` or
    /// `@`.
    pub fn map_symbol(&self) -> Option<Cell> {
        let is_typed =
            |symbol: &char| self.is_for_game() || self.alt && symbol.is_ascii_punctuation();
        self.letter().filter(|&symbol| symbol != ' ').filter(is_typed).and_then(Cell::from_symbol)
    }

    pub fn shortcut(&self) -> Option<Shortcut> {
        if !self.command || self.alt || self.focus == Focus::Elsewhere {
            return None;
        }
        match (self.letter()?, self.shift) {
            ('z', false) => Some(Shortcut::Undo),
            ('z', true) | ('y', false) => Some(Shortcut::Redo),
            _ => None,
        }
    }
}

/// Whether a symbol belongs to the Latin alphabet, with its accents, digits and punctuation.
fn is_latin(symbol: char) -> bool {
    matches!(symbol, '\0'..='\u{2af}' | '\u{1e00}'..='\u{1eff}')
}

/// Returns the direction that `name` stands for. `names` are in the order of [`Direction::ALL`].
fn among(names: [&str; 4], name: &str) -> Option<Direction> {
    names.into_iter().zip(Direction::ALL).find(|&(known, _)| known == name).map(|(_, way)| way)
}
