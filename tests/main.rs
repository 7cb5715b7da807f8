//! Every integration test, in one binary so that it is linked once. The names follow `src`.

mod analysis;
mod app;
mod classic;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod formats;
mod labyrinth;
mod layers;
mod puzzles;
mod saves;
mod solver;
mod web;
