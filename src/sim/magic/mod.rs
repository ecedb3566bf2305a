//! Power points, spells, the Review Board and magic items.

mod board;
mod casting;
mod devices;
mod power;
mod school;
mod spellbook;
mod upkeep;

pub use board::Licence;
pub(super) use board::finish_exam;
pub use casting::Cast;
pub(super) use casting::finish_drill;
pub(super) use devices::finish_inscription;
pub use power::PowerPools;
pub(super) use power::regenerate_power;
pub(crate) use spellbook::Known;
pub(crate) use upkeep::Kept;
