//! This module keeps a map's name, tip and trap rule in step with the lines of its text that can
//! give them too.

use crate::{
    formats::{text, text::Contents},
    labyrinth::TrapRule,
    saves::OwnMap,
};

/// Labels are what a text of one map says about itself. A name or a tip that is missing is empty.
struct Labels {
    name: String,
    tip: String,
    trap_rule: Option<TrapRule>,
}

impl Labels {
    fn of(contents: &Contents) -> Self {
        let entry = contents.only();
        Self {
            name: entry.and_then(|entry| entry.name.clone()).unwrap_or_default(),
            tip: entry.and_then(|entry| entry.tip.clone()).unwrap_or_default(),
            trap_rule: entry.and_then(|entry| entry.reading.trap_rule),
        }
    }
}

/// Makes a new map, with the name, the tip and the trap rule that its text gives.
pub fn new_map(text: String, contents: &Contents) -> OwnMap {
    let Labels { name, tip, trap_rule } = Labels::of(contents);
    OwnMap { text, name, tip, trap_rule: trap_rule.unwrap_or_default() }
}

/// Gives a map a new text. Its name and its tip follow the text for as long as the two agree, and
/// stay as they are if the text is emptied or becomes several maps.
pub fn with_text(map: &OwnMap, text: String, before: &Contents, after: &Contents) -> OwnMap {
    if text.trim().is_empty() || after.only().is_none() {
        return OwnMap { text, ..map.clone() };
    }
    let said = Labels::of(before);
    let says = Labels::of(after);
    let follow = |own: &String, said: String, says: String| {
        let follows = *own == said || own.is_empty() && says != said;
        if follows { says } else { own.clone() }
    };
    let new_rule = says.trap_rule.filter(|_| says.trap_rule != said.trap_rule);
    OwnMap {
        text,
        name: follow(&map.name, said.name, says.name),
        tip: follow(&map.tip, said.tip, says.tip),
        trap_rule: new_rule.unwrap_or(map.trap_rule),
    }
}

/// Rewrites any `Name:`, `Tip:` and `Traps:` lines of a single map to say what it now has.
pub fn relabelled(mut map: OwnMap) -> OwnMap {
    let text = text::with_labels(&map.text, map.name.trim(), map.tip.trim(), map.trap_rule);
    if text != map.text && text::read_all(&map.text).only().is_some() {
        map.text = text;
    }
    map
}

/// Returns the text of a map's file, which reads back with its notes, name, tip and trap rule,
/// whether or not the map is finished.
pub fn file(map: &OwnMap, contents: &Contents) -> String {
    let Some(entry) = contents.only() else { return pack_file(map, contents) };
    let text = match entry.reading.canvas() {
        Some(grid) => text::with_grid(if contents.is_plain { &map.text } else { "" }, grid),
        None => map.text.clone(),
    };
    let name = map.name.trim();
    let tip = map.tip.trim();
    let text = text::with_labels(&text, name, tip, map.trap_rule);
    let said = Labels::of(&text::read_all(&text));
    let labels = [
        ("Name", name, &*said.name),
        ("Tip", tip, &*said.tip),
        ("Traps", map.trap_rule.name(), said.trap_rule.unwrap_or_default().name()),
    ];
    let missing = labels.into_iter().filter(|(_, value, said)| value != said && !value.is_empty());
    String::from_iter(missing.map(|(key, value, _)| format!("{key}: {value}\n")))
        + text.trim_start_matches('\u{feff}')
}

/// A text of several maps gets a heading, if its name or its trap rule would otherwise be lost.
fn pack_file(map: &OwnMap, contents: &Contents) -> String {
    let lacks_rule = map.trap_rule != TrapRule::default()
        && contents.entries.iter().any(|entry| entry.reading.trap_rule.is_none());
    let mut heading = String::new();
    if contents.title.is_none() && (lacks_rule || !map.name.is_empty()) {
        heading += &format!("Pack: {}\n", map.name);
    }
    if lacks_rule {
        heading += &format!("Traps: {}\n", map.trap_rule.name());
    }
    if !heading.is_empty() {
        heading.push('\n');
    }
    heading + map.text.trim_start_matches('\u{feff}')
}
