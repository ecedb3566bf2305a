//! Who the hero is: stats, level, record, and the bonuses that follow from them.

mod career;
mod derived;
mod leads;
mod record;
mod standing;
mod stats;
mod totals;

pub use career::{Career, Identity};
pub use derived::Derived;
pub use record::{Deeds, Record};
pub use standing::Origin;
pub use stats::Stats;
pub use totals::Totals;
