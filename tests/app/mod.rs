//! The product without a browser: tabs over a shared store, driven as players would.

mod addresses;
mod classic;
mod dailies;
mod desk;
mod drawing_tools;
mod editor;
mod games;
mod home;
mod input;
mod jobs;
mod losing_nothing;
mod migrations;
mod model;
mod packs;
mod pasted_moves;
mod planning;
mod results;
mod reviewing;
mod state_machine;
mod tab;
mod teaching;
mod tracing;
mod tries;
mod viewport;
mod week;
