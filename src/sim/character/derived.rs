//! What follows from the saved state, cached until that changes.

use bevy::prelude::Component;
use enum_map::EnumMap;
use strum::VariantArray;

use crate::{
    content::{Affinity, Id, Medal, Occasion, Role, Skill, Slot, Spell},
    rules::{Realm, Stat},
    sim::*,
};

#[derive(Debug, Default, Component)]
pub struct Derived {
    pub(crate) stale: bool,
    stat_bonuses: EnumMap<Stat, i32>,
    /// The value at which each stat's bonus next rises.
    stat_steps: EnumMap<Stat, i64>,
    /// The spells from which tactics choose.
    pub(crate) repertoire: EnumMap<Role, Vec<Known>>,
    pub(crate) trained_by: EnumMap<Occasion, Vec<Id<Skill>>>,
    pub(crate) affinities: Vec<Affinity>,
    pub(super) unwon: Vec<Id<Medal>>,
    pub(crate) knacks: Knacks,
    pub(crate) kept: Kept,
    pub(crate) charged: Vec<(Slot, Id<Spell>, u8)>,
    /// Millionths of the pool each game hour.
    pub power_rates: EnumMap<Realm, u64>,
    pub mending_rate: u64,
}

impl Hero<'_> {
    /// Opens and awards whatever has just been earned, and brings the caches up to date.
    pub(crate) fn review(&mut self) {
        self.book_goods();
        if std::mem::take(&mut self.record.unreviewed) || self.derived.stale {
            self.open_districts();
            self.open_venues();
            self.award_medals();
        }
        self.refresh();
    }

    pub fn stat_bonus(&self, stat: Stat) -> i32 {
        self.derived.stat_bonuses[stat]
    }

    /// The value at which a stat's bonus next rises.
    pub fn next_stat_step(&self, stat: Stat) -> i64 {
        self.derived.stat_steps[stat]
    }

    pub(crate) fn train_stat(&mut self, stat: Stat, thousandths: u64) {
        let before = self.stats.values[stat];
        self.stats.train(stat, thousandths);
        if self.stats.values[stat] >= self.derived.stat_steps[stat].max(before.saturating_add(1)) {
            self.measure_stat(stat);
        }
    }

    pub(crate) fn measure_stat(&mut self, stat: Stat) {
        let curve = self.catalog.rules.stat_curve;
        let bonus = curve.bonus(self.stats.values[stat]);
        self.derived.stat_bonuses[stat] = bonus;
        self.derived.stat_steps[stat] = curve.least_stat(bonus + 1).unwrap_or(i64::MAX);
        self.derived.stale = true;
    }

    /// Rebuilds every cache of a world that has just been spawned.
    pub(crate) fn restore_derived(&mut self) {
        // What was put into a saved pack is no gain.
        self.pack.unbooked.clear();
        for &stat in Stat::VARIANTS {
            self.measure_stat(stat);
        }
        for (id, skill) in self.catalog.skills.iter() {
            self.derived.affinities.push(self.class().affinity(id, skill));
            if let Some(occasion) = skill.trained_by {
                self.derived.trained_by[occasion].push(id);
            }
        }
        let medals = self.catalog.medals.ids();
        self.derived.unwon = medals.filter(|id| !self.record.medals.contains(id)).collect();
        for fighter in &mut self.fighters {
            fighter.measure_creature(self.catalog);
        }
        self.refresh();
        self.set_recovery_rates();
    }

    pub(crate) fn refresh(&mut self) {
        let effects_changed = self.body_mut().effects.take_changed();
        let stale = std::mem::take(&mut self.derived.stale);
        if stale {
            let mut standing = std::mem::take(&mut self.body_mut().prowess.standing);
            standing.clear();
            self.each_standing_modifier(|_, aspect, amount| standing.add(aspect, amount));
            self.body_mut().prowess.standing = standing;
            self.derived.knacks = self.knacks();
            self.derived.kept = self.kept_spells();
            self.derived.charged = self.charged_gear().collect();
            self.size_power_pools();
            self.derived.repertoire = self.repertoire();
        }
        if stale || effects_changed {
            self.measure_prowess();
        }
    }
}
