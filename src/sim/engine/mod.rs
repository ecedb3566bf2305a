//! Time, chance, and the order in which everything else runs.

mod advance;
mod clock;
mod dice;
mod intent;
mod refresh;
mod refusal;
mod steps;

pub use advance::{advance_to, settle};
use bevy::prelude::{App, IntoScheduleConfigs};
pub(crate) use clock::sum_of;
pub use clock::{Calendar, Clock, Sky};
pub use dice::Dice;
pub use intent::{AnyIntent, Intent, apply, hero_mut, run_once};
pub use refresh::{ReviewDue, rebuild};
pub use refusal::{Refusal, Verdict, require};
pub use steps::{Choosing, Deriving, Elapsing, Phase, Rebuild, Reckoning, Reviewing, Step, Turn};

use self::refresh::refresh;

pub(super) fn plugin(app: &mut App) {
    steps::declare(app);
    app.add_message::<ReviewDue>().add_systems(Step::Reckon, refresh.in_set(Reckoning::Refresh));
}
