pub mod analyst;
mod review;
