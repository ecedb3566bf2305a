//! Skills and spell lists as entities: their ranks, their practice and their rolls.

mod check;
mod development;
mod explanation;
mod lesson;
mod practice;
mod ranks;
mod rolls;
mod study;

use bevy::prelude::{App, IntoScheduleConfigs};
pub use check::{Check, Checks, ReadChecks, Setting};
pub use development::{BuyRank, Development, Discount, Tuition};
pub use explanation::Explanations;
pub use lesson::Lesson;
pub(crate) use practice::practise;
pub use practice::{Frozen, Learner, award_practice_xp};
pub(crate) use ranks::SkillData;
pub use ranks::{ReadSkills, Skills};
pub use rolls::Rolls;
pub use study::{PracticeXp, Ranks, Studied, Studies, Study, StudyIndex, StudyOf, Subject};
pub(crate) use study::{StudyData, StudyDataMut, StudyLookup};

use crate::sim::engine::{Reckoning, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Lesson>()
        .add_systems(Step::Reckon, award_practice_xp.in_set(Reckoning::Practise));
}
