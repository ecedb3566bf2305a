//! Saves, time away, content files and commands.

mod changed_content;
pub mod commands;
mod damage;
mod files;
pub mod hamlet;
pub mod invariants;
pub mod mutations;
mod processes;
mod stores;
mod sums;
mod time_away;
mod validation;
