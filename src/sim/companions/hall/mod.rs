//! The Masters' Hall, with the market's haggling and the temple's cases.

mod cases;
mod grants;
mod haggling;
mod manuals;
mod masters;
mod techniques;
mod training;

use bevy::prelude::{App, IntoScheduleConfigs};
pub use cases::{Temple, Treatment, makeshifts};
pub use haggling::{Bargain, Market};
pub use masters::{Hall, HallRequest, Masters};

use self::{
    cases::{Cases, finish_case},
    grants::{grant_techniques, grant_trades, techniques_may_have_changed},
    manuals::count_schooling,
    training::{Sessions, finish_session},
};
use crate::sim::{
    companions::{Companion, throws::is_ending},
    engine::{Rebuild, Step},
    plan::{PursuitRules, Pursuits},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<Pursuits>()
        .extend([Box::new(Sessions) as Box<dyn PursuitRules>, Box::new(Cases)]);
    let pursuits = (
        finish_session.run_if(is_ending(|pursuit| Sessions.cover(pursuit))),
        finish_case.run_if(is_ending(|pursuit| Cases.cover(pursuit))),
    );
    app.add_systems(Step::Pursuit, pursuits.chain().in_set(Companion::Hall))
        .add_systems(
            Rebuild::Grant,
            (grant_techniques.run_if(techniques_may_have_changed), grant_trades)
                .chain()
                .in_set(Companion::Hall),
        )
        .add_observer(count_schooling);
}
