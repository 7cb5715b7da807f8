//! Maps, routes and packs in writing: as text that people type and save, and as links.
//!
//! `text` reads and prints maps, and `route_text` does so for moves. `pack` holds several named
//! maps, and `link` puts any of these in a URL. The saves use [`CompactRoute`] for a route and
//! `puzzle_id` for a puzzle. Links and ids both rely on `checksum`.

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
