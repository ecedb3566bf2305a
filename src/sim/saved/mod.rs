//! A hero's whole state as one value, for saves and for copies.
//!
//! These types are the save format. No component is among them, so components can be split or
//! renamed without touching a save. Bonuses are derived, never stored.

mod capture;
mod character;
mod companions;
mod snapshot;
mod spawn;
mod work;

pub use character::{
    SavedCareer, SavedEquipment, SavedIdentity, SavedLicence, SavedPack, SavedRanks, SavedRecord,
    SavedStats, SavedStudy,
};
pub use companions::{SavedAcademy, SavedHall, SavedHarbor, SavedScriptorium};
pub use snapshot::Snapshot;
pub use work::{SavedAction, SavedClock, SavedDice, SavedFighter, SavedOrders, SavedPlan, Venture};
