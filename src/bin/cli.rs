//! This binary is the command-line program. Its code is in the library's `cli` module.

fn main() -> std::process::ExitCode {
    snake_labyrinth::cli::run()
}
