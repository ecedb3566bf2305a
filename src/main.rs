//! Starts the game or one of its commands.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    skara_brae::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    skara_brae::ui::run_in_browser();
}
