//! The `list` command describes each map of a file.

use serde_json::{Value, json};

use crate::formats::{
    text,
    text::{Contents, Entry, Problem},
};

/// Returns the list as JSON. Scripts rely on the names of these fields.
pub fn json(contents: &Contents) -> Value {
    let describe = |Entry { name, tip, line, reading }: &Entry| {
        json!({
            "name": name,
            "tip": tip,
            "trap": reading.trap_rule,
            "line": line,
            "map": reading.map.as_ref().map(|map| text::rows(map.grid())),
            "errors": Vec::from_iter(reading.errors.iter().map(Problem::to_string)),
        })
    };
    let maps = Vec::from_iter(contents.entries.iter().map(describe));
    json!({ "title": contents.title, "maps": maps })
}

pub fn text(contents: &Contents) -> String {
    let mut lines = Vec::from_iter(contents.title.clone());
    for (number, Entry { name, line, reading, .. }) in (1..).zip(&contents.entries) {
        let size = reading.map.as_ref().map(|map| map.grid().size());
        let size = size.map_or("bad".to_owned(), |size| format!("{}x{}", size.width, size.height));
        let row = format!(
            "{number:>3}  line {line:<5} {size:<7}  {}",
            name.as_deref().unwrap_or_default()
        );
        lines.push(row.trim_end().to_owned());
        lines.extend(reading.errors.iter().map(|error| format!("     {error}")));
        lines.extend(reading.warnings.iter().map(|warning| format!("     warning: {warning}")));
    }
    lines.join("\n")
}
