//! Maps as text: a forgiving reader and an exact printer.
//!
//! ```
//! use snake_labyrinth::labyrinth::text;
//!
//! let reading = text::read("My maze\n  o.$.?._\n");
//! assert_eq!(reading.warnings.len(), 1);
//! assert!(reading.errors[0].to_string().starts_with("line 2, column 7: '?'"));
//! ```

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

pub use answer::find_answer;
pub use layout::fills_its_header;
pub use print::{route_picture, rows, with_header};
pub use problem::{Fault, MapErrors, Place, Problem, code_point, describe_symbol};
pub use reader::{read, read_all};
pub use reading::{Contents, Entry, Reading};
pub use redraw::{with_grid, with_labels, with_symbol_replaced};
pub use visibility::{Visibility, visibility, without_controls};

/// The longest map text, in bytes.
pub const MAX_BYTES: usize = 1 << 20;
