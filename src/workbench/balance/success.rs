//! How often work at each grade succeeds.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Life, Wage, numbers::mean};

/// Means, in percent. None where there was nothing of the grade.
#[derive(Clone, Debug, Serialize)]
pub struct SuccessRate {
    /// A place on the ladder, from 0.
    pub grade: u8,
    /// Every task at its own difficulty, for a hero at grade.
    pub tasks_at_grade: Option<f64>,
    /// The tasks in the careers' plans, at the Daring chosen.
    pub tasks_planned: Option<f64>,
    /// Delves cleared, on the floors that the careers' plans gave most time to.
    pub delves_planned: Option<f64>,
}

pub(super) fn by_grade(lives: &[Life], wages: &[Wage]) -> Vec<SuccessRate> {
    let chances = || lives.iter().flat_map(|life| &life.chances);
    let delves = || lives.iter().flat_map(|life| &life.delves);
    let grades = wages.iter().map(|wage| wage.grade).chain(delves().map(|delve| delve.grade));
    let rate = |grade: u8| SuccessRate {
        grade,
        tasks_at_grade: mean(wages.iter().filter(|it| it.grade == grade).map(|it| it.success)),
        tasks_planned: mean(chances().filter(|it| u8::from(it.0) == grade).map(|it| 100.0 * it.1)),
        delves_planned: mean(delves().filter(|it| it.grade == grade).map(|it| it.cleared)),
    };
    BTreeSet::from_iter(grades).into_iter().map(rate).collect()
}
