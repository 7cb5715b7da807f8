fn main() -> std::process::ExitCode {
    snake_labyrinth::cli::run()
}
