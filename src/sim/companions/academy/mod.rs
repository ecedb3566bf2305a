//! The Academy and the Pit: karma, talents, courses and bouts.

mod courses;
mod intents;
mod pit;
mod talents;

use bevy::prelude::{App, IntoScheduleConfigs};
pub use courses::Course;
pub use intents::AcademyRequest;
pub use talents::{Academy, Tutors};

use self::{
    courses::finish_course,
    pit::{Bouts, finish_bout},
    talents::{grant_talents, wake_talents},
};
use crate::sim::{
    companions::{Companion, throws::is_ending},
    engine::{Rebuild, Step, Turn},
    plan::{PursuitRules, Pursuits},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Pursuits>().push(Box::new(Bouts));
    app.add_systems(
        Step::Pursuit,
        finish_bout.run_if(is_ending(|pursuit| Bouts.cover(pursuit))).in_set(Companion::Academy),
    )
    .add_systems(Step::Hour, finish_course.in_set(Companion::Academy))
    .add_systems(Step::Respite, wake_talents.in_set(Turn::Plugins))
    .add_systems(Rebuild::Grant, grant_talents.in_set(Companion::Academy));
}
