//! The product without a browser: tabs over a shared store, driven as players would.

#[path = "../common/mod.rs"]
mod common;

mod addresses;
mod classic;
mod dailies;
mod editor;
mod games;
mod home;
mod input;
mod packs;
mod results;
mod state_machine;
mod tab;
mod teaching;
mod tracing;
mod viewport;
