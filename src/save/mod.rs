//! The saved form of a hero, the places where it is kept, and play against the wall clock.

mod absence;
#[cfg(target_arch = "wasm32")]
mod browser;
mod deleted;
mod file;
mod names;
mod pending;
mod room;
mod session;
mod shelf;
mod store;
mod vault;

pub use absence::Absence;
#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStorage;
pub use file::{SAVE_VERSION, Save, SaveError, state_hash};
pub use pending::Pending;
pub use session::{LONGEST_ABSENCE, Session, wall_clock};
pub use shelf::Shelf;
pub use store::*;
pub use vault::{Backup, Listing, Summary, Vault};
