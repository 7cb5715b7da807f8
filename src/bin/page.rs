//! This binary starts the web page. Its code is in the library's `web` module.

fn main() {
    snake_labyrinth::web::start();
}
