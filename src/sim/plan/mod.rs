//! What the hero is doing, and what they will do next.

mod action;
mod activity;
mod choose;
mod edit;
mod means;
mod needs;
mod pursuit;
mod queue;
mod starter;
mod timing;

pub(crate) use action::interrupt;
pub use action::{Action, CurrentAction, Setback};
pub use activity::{Activity, Until};
use bevy::prelude::{App, IntoScheduleConfigs};
pub(crate) use edit::run_errand;
pub use edit::{PlanEdit, Start};
pub(crate) use means::MeansData;
pub use means::{Means, ReadMeans};
pub use needs::Reserved;
pub use pursuit::{Pursuit, PursuitRules, Pursuits};
pub use queue::{Errand, MOST_STEPS, Plan, PlanStep, Progress, StepId};
pub use timing::{March, Timing, listed_length};

use self::choose::{choose_next_action, is_free};
use crate::sim::engine::{Choosing, Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Plan>()
        .init_resource::<CurrentAction>()
        .init_resource::<Pursuits>()
        .add_systems(Step::Choose, choose_next_action.run_if(is_free).in_set(Choosing::Action));
}
