//! Text in and out: typing, copying, links and files. None of it is needed before a first move, so it
//! is a part of its own, and whatever draws it has to be in one that `Part::uses_forms`.

pub mod copy;
pub mod files;
pub mod share;
pub mod text_area;
