//! What stats and ranks add to a roll.

use std::num::{NonZeroU8, NonZeroU32};

use enum_map::Enum;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// One of the six stats.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Serialize, Deserialize,
)]
pub enum Stat {
    /// Muscle.
    Strength,
    /// Speed, balance and aim.
    Agility,
    /// Health and endurance.
    Constitution,
    /// Reason and memory.
    Intelligence,
    /// Judgement and perception.
    Wisdom,
    /// Presence and persuasion.
    Charisma,
}

/// `floor(per_doubling × log2(stat / base))`, worked in whole numbers so that every platform agrees.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatCurve {
    /// The stat whose bonus is zero.
    pub base: NonZeroU32,
    /// The points gained each time the stat doubles.
    pub per_doubling: NonZeroU8,
}

impl StatCurve {
    /// The bonus of a stat. Below the base it is zero.
    pub fn bonus(self, stat: i64) -> i32 {
        let ratio = self.raise(stat.max(0).unsigned_abs()) / self.raise(self.base.get().into());
        ratio.bits().saturating_sub(1) as i32
    }

    /// The least stat that has `bonus`, if a stat can grow that far.
    pub fn least_stat(self, bonus: i32) -> Option<i64> {
        let target = self.raise(self.base.get().into()) << bonus.max(0);
        let just_short = (target - 1u8).nth_root(self.per_doubling.get().into());
        i64::try_from(just_short + 1u8).ok()
    }

    fn raise(self, value: u64) -> BigUint {
        BigUint::from(value).pow(self.per_doubling.get().into())
    }
}

/// Diminishing returns on ranks.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct RankBands(Vec<RankBand>);

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RankBand {
    from: u16,
    tenths_a_rank: u8,
}

impl RankBands {
    /// The bonus of a total of ranks. Only the sum is rounded, half up.
    pub fn bonus(&self, ranks: u16) -> i32 {
        let mut left = i32::from(ranks);
        let mut tenths = 0;
        for band in self.0.iter().rev() {
            let inside = (left - i32::from(band.from) + 1).max(0);
            tenths += inside * i32::from(band.tenths_a_rank);
            left -= inside;
        }
        (tenths + 5) / 10
    }

    /// Whether the bands start at rank 1 and climb.
    pub fn is_ordered(&self) -> bool {
        self.0.first().is_some_and(|band| band.from == 1)
            && self.0.is_sorted_by(|lower, upper| lower.from < upper.from)
    }
}
