//! Pools, and the size and regeneration of power points.

use std::num::{NonZeroU8, NonZeroU16};

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{percent, raised};

/// One of the three sources of magic.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Serialize, Deserialize,
)]
pub enum Realm {
    /// The magic of wizards.
    Essence,
    /// The magic of priests.
    Channeling,
    /// The magic of the mind.
    Mentalism,
}

/// Hits or power points: a quantity that stays between nothing and its maximum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    current: u32,
    max: u32,
    /// Progress towards the next point. It carries, so slicing time changes nothing.
    remainder: u64,
}

impl Pool {
    /// A pool that holds its maximum.
    pub fn full(max: u32) -> Self {
        Self { current: max, max, remainder: 0 }
    }

    /// The whole points that it holds.
    pub fn current(&self) -> u32 {
        self.current
    }

    /// The most that it can hold.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// Whether it can take no more. A pool of size 0 is full.
    pub fn is_full(&self) -> bool {
        self.current >= self.max
    }

    /// Whether it holds no whole point.
    pub fn is_empty(&self) -> bool {
        self.current == 0
    }

    /// Whether it holds less than `share` percent of its maximum.
    pub fn is_below(&self, share: u8) -> bool {
        u64::from(self.current) * 100 < u64::from(self.max) * u64::from(share)
    }

    /// Changes the maximum and keeps the share that is held, so that changing gear heals nothing.
    pub fn resize(&mut self, max: u32) {
        if self.is_full() {
            *self = Self::full(max);
        } else if max != self.max {
            let share = u64::from(self.current) * u64::from(max) / u64::from(self.max);
            self.current = (share as u32).max(self.current.min(1)).min(max);
            self.max = max;
        }
    }

    /// Adds up to `amount`, and returns how much fitted.
    pub fn gain(&mut self, amount: u64) -> u32 {
        let before = self.current;
        self.current = u64::from(before).saturating_add(amount).min(self.max.into()) as u32;
        if self.is_full() {
            self.remainder = 0;
        }
        self.current.saturating_sub(before)
    }

    /// Takes up to `amount`, and stops at nothing.
    pub fn lose(&mut self, amount: u64) {
        self.current = u64::from(self.current).saturating_sub(amount) as u32;
    }

    /// Brings it to its maximum at once.
    pub fn refill(&mut self) {
        *self = Self::full(self.max);
    }

    /// Regains `rate` millionths of the pool for each `hour` in `elapsed`.
    pub fn regenerate(&mut self, rate: u64, elapsed: u64, hour: u64) {
        if self.is_full() {
            return;
        }
        let unit = hour * 1_000_000;
        let progress = rate.saturating_mul(self.max.into()).saturating_mul(elapsed);
        let progress = progress.saturating_add(self.remainder);
        self.remainder = progress % unit;
        self.gain(progress / unit);
    }
}

/// The numbers of the power point economy.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PowerRules {
    /// Percent of a pool regained each game hour.
    pub regeneration: NonZeroU8,
    /// How many times faster it returns while meditating.
    pub meditating: NonZeroU8,
    /// The ranks of a list that make one circle.
    pub ranks_a_circle: NonZeroU16,
    /// Ranks past this circle add nothing to the pool.
    pub highest_circle: u8,
    /// Each list known adds the realm's stat bonus divided by this.
    pub list_stat_divisor: NonZeroU8,
    /// Percent added to a spell's strength by each rank past its list's last spell.
    pub potency_strength: u8,
    /// Percent added to its cost by the same.
    pub potency_cost: u8,
}

impl PowerRules {
    /// The circle that a rank is in, counted from 1. Rank 0 is in none.
    pub fn circle(self, rank: u16) -> u16 {
        rank.div_ceil(self.ranks_a_circle.get()).min(self.highest_circle.into())
    }

    /// The size of a realm's pool, given the castable rank of each of its lists.
    pub fn pool_size(
        self,
        base: u16,
        multiplier_percent: u16,
        stat_bonus: i32,
        castable_ranks: impl Iterator<Item = u16>,
    ) -> u32 {
        let stat_bonus = stat_bonus.unsigned_abs();
        let studied = castable_ranks.filter(|&rank| rank > 0).map(|rank| {
            let circle = u32::from(self.circle(rank));
            circle * (circle + 1) / 2 + stat_bonus / u32::from(self.list_stat_divisor.get())
        });
        let from_stat = percent(stat_bonus.into(), multiplier_percent) as u32;
        u32::from(base) + from_stat + studied.sum::<u32>()
    }

    /// Millionths of a pool regained each game hour.
    pub fn regeneration_rate(self, meditation_bonus: i32, blessings: i32) -> u64 {
        let base = u64::from(self.regeneration.get()) * 10_000;
        raised(raised(base, meditation_bonus.max(0)), blessings)
    }

    /// What spell `number` costs with `potency` ranks behind it.
    pub fn cost(self, number: u16, potency: u16) -> u32 {
        raised(number.into(), i32::from(potency) * i32::from(self.potency_cost)) as u32
    }
}
