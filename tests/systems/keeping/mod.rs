//! Saves, time away, content files and commands.

mod changed_content;
mod commands;
mod damage;
mod files;
mod hamlet;
mod invariants;
mod mutations;
mod processes;
mod stores;
mod sums;
mod time_away;
mod validation;
