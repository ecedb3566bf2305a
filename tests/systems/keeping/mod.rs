//! Saves, time away, content files and commands.

mod changed_content;
pub mod commands;
mod damage;
mod deletion;
mod files;
mod full_store;
pub mod hamlet;
mod ids;
pub mod invariants;
pub mod mutants;
mod mutations;
mod output;
mod pending;
mod processes;
mod released;
mod stores;
mod sums;
mod time_away;
mod validation;
