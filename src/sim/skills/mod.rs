//! Skills and spell lists as entities: their ranks, their practice and their rolls.

mod check;
mod development;
mod practice;
mod study;

pub use check::{Check, Setting};
pub(super) use practice::award_practice_xp;
pub use practice::{Lesson, Lessons};
pub use study::{PracticeXp, Ranks, Studies, StudyOf, Subject};
