fn main() {
    snake_labyrinth::worker::start();
}
