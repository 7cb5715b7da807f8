//! A link that says which maze it holds, and whether its moves had help.

use super::{
    Link, LinkError, Linked, MAX_CONTENT_BYTES,
    envelope::{self, Version},
    pack::{read_text, write_text},
};
use crate::formats::pack::{tidy_name, tidy_tip};

const MAX_LABEL_BYTES: usize = 1024;

/// What is missing is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub tip: String,
    /// Of the daily or endless maze that it claims to be.
    pub address: String,
    /// Whether the try in a challenge had help.
    pub had_help: bool,
}

impl Link {
    /// With nothing to say, it is the link that every release opens.
    pub fn labelled(&self, label: &Label) -> String {
        if *label == Label::default() {
            return self.fragment();
        }
        let mut content = Vec::new();
        [&label.name, &label.tip, &label.address]
            .iter()
            .for_each(|text| write_text(text, &mut content));
        let version = if label.had_help { Version::Helped } else { Version::Labelled };
        envelope::seal(version, &[content, self.content()].concat())
    }
}

pub fn read(fragment: &str) -> Result<Linked, LinkError> {
    let content = envelope::open(fragment, MAX_LABEL_BYTES + MAX_CONTENT_BYTES)?;
    let unpack = |mut rest| {
        let (name, tip) = (tidy_name(read_text(&mut rest)?), tidy_tip(read_text(&mut rest)?));
        let address = read_text(&mut rest)?.to_owned();
        let label =
            Label { name, tip, address, had_help: Version::of(fragment) == Version::Helped };
        Some(Linked::Puzzle(Link::unpack(rest)?, label))
    };
    unpack(&content[..]).ok_or(LinkError::Damaged)
}
