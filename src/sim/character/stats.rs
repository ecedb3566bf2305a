//! The six stats, which only rise, and their bonuses.

use bevy::prelude::{Component, Query, Res};
use enum_map::EnumMap;

use crate::{
    content::{Catalog, Content},
    rules::Stat,
};

/// The hero's six stats. Rolls use their [`StatBonuses`].
#[derive(Clone, Debug, Component)]
pub struct Stats {
    /// In whole points.
    pub values: EnumMap<Stat, i64>,
    /// Progress towards each one's next point.
    pub thousandths: EnumMap<Stat, u16>,
}

impl Stats {
    /// Stats with no progress towards their next points.
    pub fn new(values: EnumMap<Stat, i64>) -> Self {
        Self { values, thousandths: EnumMap::default() }
    }

    /// The value of the best stat.
    pub fn highest(&self) -> i64 {
        self.values.values().copied().max().unwrap_or(0)
    }

    pub(crate) fn train(&mut self, stat: Stat, thousandths: u64) {
        let gained = thousandths.saturating_add(self.thousandths[stat].into());
        self.thousandths[stat] = (gained % 1000) as u16;
        self.values[stat] = self.values[stat].saturating_add_unsigned(gained / 1000);
    }
}

/// Derived from [`Stats`]. It changes only when a stat passes a step of the curve.
#[derive(Debug, Default, Component)]
pub struct StatBonuses(EnumMap<Stat, Measured>);

#[derive(Debug, Default)]
struct Measured {
    bonus: i32,
    /// The value that was measured, and the one at which the bonus next rises.
    from: i64,
    next: i64,
}

impl Measured {
    fn holds_for(&self, value: i64) -> bool {
        value == self.from || (self.from..self.next).contains(&value)
    }
}

impl StatBonuses {
    /// What the stat adds to a roll.
    pub fn of(&self, stat: Stat) -> i32 {
        self.0[stat].bonus
    }

    /// The value at which a stat's bonus next rises.
    pub fn next_step(&self, stat: Stat) -> i64 {
        self.0[stat].next
    }

    pub(crate) fn fit(&self, stats: &Stats) -> bool {
        self.0.iter().all(|(stat, measured)| measured.holds_for(stats.values[stat]))
    }

    pub(crate) fn measure(&mut self, catalog: &Catalog, stats: &Stats) {
        let curve = catalog.rules.stat_curve;
        for (stat, measured) in &mut self.0 {
            let value = stats.values[stat];
            if !measured.holds_for(value) {
                let bonus = curve.bonus(value);
                *measured = Measured {
                    bonus,
                    from: value,
                    next: curve.least_stat(bonus + 1).unwrap_or(i64::MAX),
                };
            }
        }
    }
}

pub(super) fn measure_stats(content: Res<Content>, characters: Query<(&Stats, &mut StatBonuses)>) {
    for (stats, mut bonuses) in characters {
        if !bonuses.fit(stats) {
            bonuses.measure(&content, stats);
        }
    }
}
