//! What happened, kept as data and in bounded space.

mod chronicle;
mod ledger;
mod rolls;

use bevy::prelude::App;
pub use chronicle::{Chronicle, Event};
pub use ledger::{Accounts, Flow, Ledger, Stops, Tally};
pub use rolls::{Attempt, Maneuver, RollLog, Trial};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chronicle>()
        .init_resource::<RollLog>()
        .init_resource::<Stops>()
        .init_resource::<Tally>()
        .init_resource::<Accounts>();
}
