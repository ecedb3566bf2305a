//! Skara Brae: an idle RPG of skills, spell lists and visible dice.
//!
//! Each module imports only from those above it in `docs/architecture.md`.

#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![warn(clippy::enum_glob_use, clippy::wildcard_imports)]

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod content;
pub mod rules;
pub mod save;
pub mod sim;
#[cfg(feature = "window")]
pub mod ui;
pub mod workbench;
