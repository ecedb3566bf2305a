//! Who the hero is: stats, level, record, and the bonuses that follow from them.

mod career;
mod goals;
mod modifiers;
mod record;
mod requirements;
mod sheet;
mod stats;
mod totals;

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter};
pub use career::{Career, DevelopmentPoints, Identity, LevelXp, Player};
pub use goals::{OpeningSkipped, SkipOpening, open_goals};
pub(crate) use modifiers::AspectData;
pub use modifiers::{Aspects, Grants, Modifiers, Origin, Sources};
pub use record::{
    Attainments, Deeds, Did, FloorsCleared, HeistsPulled, Medals, OpenDistricts, TasksDone,
};
pub(crate) use requirements::RecordData;
pub use requirements::{ReadRequirements, Requirements};
pub(crate) use sheet::SheetData;
pub use sheet::{ReadSheet, Sheet};
pub use stats::{StatBonuses, Stats};
pub use totals::Totals;

use self::{
    modifiers::sum_modifiers,
    record::tally_deeds,
    requirements::{award_medals, open_districts},
    stats::measure_stats,
};
use crate::sim::engine::{Deriving, Rebuild, Reckoning, ReviewDue, Reviewing, Step, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Did>()
        .add_systems(Step::Reckon, tally_deeds.in_set(Reckoning::Tally))
        .add_systems(
            Step::Hour,
            (|mut reviews: MessageWriter<ReviewDue>| _ = reviews.write(ReviewDue))
                .in_set(Turn::Core),
        )
        .add_systems(
            Rebuild::Review,
            (open_districts.in_set(Reviewing::Districts), award_medals.in_set(Reviewing::Medals)),
        )
        .add_systems(
            Rebuild::Derive,
            (measure_stats, sum_modifiers).chain().in_set(Deriving::Bonuses),
        );
}
