//! The ladder of grades, which fixes how hard a thing is and what it pays.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{UnknownIds, id::Names};

/// A step of the ladder, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Grade(pub(super) u8);

impl TryFrom<u8> for Grade {
    type Error = String;

    fn try_from(step: u8) -> Result<Self, String> {
        let count = Names::in_scope(|names| names.grades)?;
        if usize::from(step) < count {
            Ok(Self(step))
        } else if UnknownIds::are_admitted() {
            Ok(Self(count.saturating_sub(1) as u8))
        } else {
            Err(format!("there is no grade {step}: grades.ron has {count}, counted from 0"))
        }
    }
}

impl From<Grade> for u8 {
    fn from(grade: Grade) -> Self {
        grade.0
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Who a grade is meant for, and what a standard action at it earns.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GradeStep {
    /// The ranks of the hero that it is meant for.
    pub ranks: u16,
    /// The stat of that hero.
    pub stat: i64,
    /// The ranks needed to attempt a task of this grade.
    pub opens_at: u16,
    /// The level of its monsters.
    pub level: u16,
    /// For one action of the standard length.
    pub xp: u32,
    /// In thousandths of a point, to each linked stat.
    pub stat_gain: u64,
    /// For one action of the standard length. Prices and pay are percents of it.
    pub gold: u32,
    /// Taken off the challenge, so that a newcomer mostly succeeds.
    #[serde(default)]
    pub mercy: u8,
    /// The bonus of `ranks`, worked out as the content loads.
    #[serde(skip)]
    pub rank_bonus: i32,
    /// The bonus of `stat`, worked out as the content loads.
    #[serde(skip)]
    pub stat_bonus: i32,
}

impl GradeStep {
    /// What a one-stat skill is worth at this grade.
    pub fn bonus(&self) -> i32 {
        self.rank_bonus + self.stat_bonus
    }
}
