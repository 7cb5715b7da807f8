//! Maps as text: a forgiving reader and an exact printer.
//!
//! ```
//! use snake_labyrinth::formats::text;
//!
//! let reading = text::read("My maze\n  o.$.?._\n");
//! assert_eq!(reading.warnings.len(), 1);
//! assert!(reading.errors[0].to_string().starts_with("line 2, column 7: '?'"));
//! ```
//!
//! `reader` runs the steps of reading. `line` splits the text, `layout` finds the rows, `spaces`
//! decides which spaces are floor, `scan` builds the grid, and `caption` reads the labels. If that
//! gives no map, `links`, `unwrap` and `blocks` look for pasted links, wrapped rows and several
//! maps. The results are the types in `reading` and `problem`.
//!
//! `print` writes a map, and `redraw` changes one within its text. `answer` finds moves in a
//! program's output, and `visibility` tells which characters are safe to show.

mod answer;
mod blocks;
mod caption;
mod layout;
mod line;
mod links;
mod print;
mod problem;
mod reader;
mod reading;
mod redraw;
mod scan;
mod spaces;
mod unwrap;
mod visibility;

use std::{fmt, str::FromStr};

pub use self::{
    answer::find_answer,
    layout::fills_its_header,
    print::{route_picture, rows, with_header},
    problem::{Fault, MapErrors, Place, Problem, code_point, describe_symbol},
    reader::{read, read_all},
    reading::{Contents, Entry, Reading},
    redraw::{with_grid, with_labels, with_symbol_replaced},
    visibility::{Visibility, visibility, without_controls},
};
use crate::labyrinth::Map;

/// The longest map text, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

impl FromStr for Map {
    type Err = MapErrors;

    fn from_str(source: &str) -> Result<Self, Self::Err> {
        let reading = read(source);
        reading.map.ok_or(MapErrors(reading.errors))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rows(self.grid()).iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
