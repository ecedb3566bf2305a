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
mod slots;
mod store;

pub use absence::Absence;
#[cfg(target_arch = "wasm32")]
pub use browser::BrowserStorage;
pub use file::{SAVE_VERSION, Save, SaveError, state_hash};
pub use pending::Pending;
pub use session::{LONGEST_ABSENCE, Session, wall_clock};
pub use shelf::Shelf;
pub use slots::{Backup, Listing, SaveSlots, Summary};
pub use store::Store;
#[cfg(not(target_arch = "wasm32"))]
pub use store::{Folder, read_file, write_file};
