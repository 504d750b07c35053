//! The `frax` command.

fn main() -> std::process::ExitCode {
    frax::main()
}
