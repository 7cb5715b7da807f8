fn main() {
    snake_labyrinth::web::start();
}
