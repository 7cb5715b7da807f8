//! How the university course hands a map to a program.

use crate::labyrinth::{Map, text};

/// The number of columns, the number of rows and then each row, without a final line end.
pub fn with_header(map: &Map) -> String {
    let size = map.grid().size();
    format!("{}\n{}\n{}", size.width, size.height, text::rows(map.grid()).join("\n"))
}
