pub mod analyst;
mod coaching;
mod review;
