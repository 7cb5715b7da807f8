//! A link that says which maze it holds, and whether its moves had help.

use super::{
    Link, LinkError, Linked, MAX_CONTENT_BYTES,
    envelope::{self, Version},
    pack::{read_text, write_text},
};
use crate::formats::pack::{tidy_name, tidy_tip};

const MAX_LABEL_BYTES: usize = 1024;

/// What a link says about its puzzle. A missing text is an empty string.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub tip: String,
    /// The address of the daily or endless maze that the puzzle claims to be.
    pub address: String,
    /// Whether the try in a challenge had help.
    pub had_help: bool,
}

impl Link {
    /// Returns the fragment with `label` in it. An empty label gives the plain fragment, which
    /// every release opens.
    pub fn labelled(&self, label: &Label) -> String {
        if *label == Label::default() {
            return self.fragment();
        }
        let mut content = Vec::new();
        for text in [&label.name, &label.tip, &label.address] {
            write_text(text, &mut content);
        }
        let version = if label.had_help { Version::Helped } else { Version::Labelled };
        envelope::seal(version, &[content, self.content()].concat())
    }
}

pub fn read(fragment: &str) -> Result<Linked, LinkError> {
    let content = envelope::open(fragment, MAX_LABEL_BYTES + MAX_CONTENT_BYTES)?;
    let unpack = |mut rest| {
        let name = tidy_name(read_text(&mut rest)?);
        let tip = tidy_tip(read_text(&mut rest)?);
        let address = read_text(&mut rest)?.to_owned();
        let label =
            Label { name, tip, address, had_help: Version::of(fragment) == Version::Helped };
        Some(Linked::Puzzle(Link::unpack(rest)?, label))
    };
    unpack(&content[..]).ok_or(LinkError::Damaged)
}
