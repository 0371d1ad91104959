//! Ronda in the terminal: referee, simulator, arena and coach.

fn main() -> std::process::ExitCode {
    ronda::cli::main()
}
