//! The Scriptorium: books and renewal, bought points, teachers, and research.

mod research;
mod scribes;
mod teachers;

use bevy::prelude::{App, IntoScheduleConfigs};
pub use research::{Published, Research};
pub use scribes::{Scribes, Scriptorium, ScriptoriumRequest};
pub use teachers::grimoire_checks;

use self::{
    research::{finish_research, list_research, research_is_due},
    scribes::grant_learning,
    teachers::{Grimoires, unlock_grimoire},
};
use crate::sim::{
    companions::{Companion, throws::is_ending},
    engine::{Rebuild, Step},
    plan::{PursuitRules, Pursuits},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Pursuits>().push(Box::new(Grimoires));
    app.add_systems(
        Step::Pursuit,
        unlock_grimoire
            .run_if(is_ending(|pursuit| Grimoires.cover(pursuit)))
            .in_set(Companion::Scriptorium),
    )
    .add_systems(Step::Hour, finish_research.run_if(research_is_due).in_set(Companion::Scriptorium))
    .add_systems(
        Rebuild::Grant,
        (list_research, grant_learning).chain().in_set(Companion::Scriptorium),
    );
}
