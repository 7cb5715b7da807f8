//! Maps, routes and packs in writing: as text that people type and save, and as links.
//!
//! `text` reads and prints maps, `route_text` moves, `pack` several named maps, and `link` any of
//! them in a URL. [`CompactRoute`] and a puzzle's id are how the saves write them.

pub mod checksum;
mod compact_route;
pub mod link;
mod pack;
mod puzzle_id;
mod route_text;
pub mod text;

pub use self::{
    compact_route::CompactRoute,
    pack::{MAX_NAME, MAX_PACK_MAPS, MAX_TIP, Pack, PackError, PackedMap, tidy_name},
    route_text::RouteError,
};
