//! Work, crime, goods, and the services of the Guild and the temple.

mod equipment;
mod estimate;
mod guild;
mod harm;
mod heist;
mod pack;
mod policy;
mod provisions;
mod purse;
mod respite;
mod shop;
mod task;

pub use equipment::{Equipment, LOADOUTS};
pub use estimate::Estimate;
pub use guild::Apprentices;
pub use harm::Harm;
pub use heist::Caper;
pub(super) use heist::advance_heist;
pub use pack::{Good, Haul, Pack};
pub use policy::Policy;
pub use purse::Account;
pub(super) use respite::finish_respite;
pub use task::Job;
pub(super) use task::finish_task;
