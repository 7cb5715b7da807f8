//! This binary starts the page's Web Worker. Its code is in the library's `worker` module.

fn main() {
    snake_labyrinth::worker::start();
}
