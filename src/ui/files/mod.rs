//! Export and import, without stopping play.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod dialog;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;

#[cfg(target_arch = "wasm32")]
pub use browser::Files;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    desktop::Files,
    dialog::{Answer, Asking, FileDialog, SystemDialog},
};

/// How an export or import ended. Each text is for the player.
pub enum Transfer {
    /// A file's name and contents.
    Read(String, Vec<u8>),
    Exported(String),
    Failed(String),
}

/// A name that any file system takes.
pub fn file_name(hero: &str) -> String {
    format!("skara-brae-{}.ron", hero.replace(|letter: char| !letter.is_alphanumeric(), "-"))
}
