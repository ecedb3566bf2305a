//! The skyship, whose crew makes voyages while the hero works.

mod crew;
mod ship;
mod voyages;

use bevy::prelude::{App, IntoScheduleConfigs};
pub use crew::Crew;
pub use ship::{Harbor, HarborRequest};
pub use voyages::{HazardDice, Passage};

use self::{
    ship::grant_voyages,
    voyages::{has_orders, is_due, make_port, set_sail},
};
use crate::sim::{
    companions::Companion,
    engine::{Rebuild, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step::Hour,
        (make_port.run_if(is_due), set_sail.run_if(has_orders)).chain().in_set(Companion::Harbor),
    )
    .add_systems(Rebuild::Grant, grant_voyages.in_set(Companion::Harbor));
}
