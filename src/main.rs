//! The `llvet` command.

fn main() -> std::process::ExitCode {
    llvet::run(None)
}
