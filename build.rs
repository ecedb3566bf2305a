//! Rebuilds the game when a file is added to the embedded content.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
