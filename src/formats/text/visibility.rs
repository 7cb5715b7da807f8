//! Tells which characters can be seen, and which are unsafe to show.

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Visible,
    /// The character leaves no mark of its own, though a word or an emoji may need it.
    Blank,
    /// The character commands a terminal, breaks the line, or reverses the text around it.
    Control,
}

pub fn visibility(symbol: char) -> Visibility {
    match symbol {
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => Visibility::Control,
        _ if symbol.is_control() => Visibility::Control,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' => {
            Visibility::Blank
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => Visibility::Blank,
        _ if symbol.is_whitespace() => Visibility::Blank,
        _ => Visibility::Visible,
    }
}

/// Returns `text` as one line that cannot steer a terminal, or turn the words around it backwards.
pub fn without_controls(text: &str) -> String {
    let harmless = |symbol: char| match visibility(symbol) {
        Visibility::Control => symbol.is_whitespace().then_some(' '),
        Visibility::Visible | Visibility::Blank => Some(symbol),
    };
    text.chars().filter_map(harmless).collect()
}
