//! The quality of crafted goods.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// How well a thing was made, plainest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Quality {
    /// What is bought, found or barely made.
    #[default]
    Common,
    /// The second of five.
    Uncommon,
    /// The third of five, and the first that is kept when plain goods are sold.
    Rare,
    /// The fourth of five.
    Epic,
    /// The best that can be made.
    Legendary,
}

/// What one quality takes to make, and what it is good for.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QualityTier {
    /// The least total of the crafting roll.
    pub total: i16,
    /// If given, the crafter needs this many ranks beyond the grade's.
    #[serde(default)]
    pub ranks_above_grade: Option<u8>,
    /// Percent of the item's listed bonuses, healing and duration.
    pub strength: u16,
    /// Percent of its listed worth.
    pub worth: u16,
}

/// The terms of each quality.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct QualityTable(pub EnumMap<Quality, QualityTier>);

impl QualityTable {
    /// The qualities open to a crafter this many ranks above the task's grade, plainest first.
    pub fn within_reach(&self, ranks_above_grade: i32) -> impl Iterator<Item = Quality> {
        let reachable = move |tier: &QualityTier| {
            tier.ranks_above_grade.is_none_or(|needed| ranks_above_grade >= needed.into())
        };
        self.0.iter().filter(move |(_, tier)| reachable(tier)).map(|(quality, _)| quality)
    }

    /// The quality that a successful roll's total gives.
    pub fn of_roll(&self, total: i32, ranks_above_grade: i32) -> Quality {
        let reached = |quality: &Quality| total >= self.0[*quality].total.into();
        self.within_reach(ranks_above_grade).filter(reached).last().unwrap_or_default()
    }
}
