//! The saved form of a hero, the places where it is kept, and play against the wall clock.

#[cfg(target_arch = "wasm32")]
mod browser;
mod file;
mod session;
mod shelf;
mod store;
mod vault;

#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStorage;
pub use file::{SAVE_VERSION, Save, SaveError, state_hash};
pub use session::{Absence, LONGEST_ABSENCE, Session, wall_clock};
pub use shelf::Shelf;
pub use store::*;
pub use vault::{Backup, Listing, Summary, Vault};
