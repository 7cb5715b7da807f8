//! Every integration test, in one binary so that it is linked once.

mod analysis;
mod app;
mod autopilot;
mod classic;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod drawing;
mod generator;
#[cfg(all(feature = "cli", unix))]
mod judge;
mod languages;
mod levels;
mod links;
mod map_forms;
mod map_text;
mod review;
mod rules;
mod saves;
mod solver;
