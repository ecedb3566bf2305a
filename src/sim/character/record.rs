//! What the hero has done, and the districts and medals that it earns.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Component;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Deed, District, Dungeon, Heist, Id, Item, Medal, Monster, Requirement, Task, Venue},
    sim::*,
};

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub deeds: Deeds,
    pub tasks_done: BTreeSet<Id<Task>>,
    pub heists_pulled: BTreeSet<Id<Heist>>,
    pub floors_cleared: BTreeMap<Id<Dungeon>, u16>,
    pub districts: BTreeSet<Id<District>>,
    #[serde(default)]
    pub venues: BTreeSet<Venue>,
    pub medals: BTreeSet<Id<Medal>>,
    pub kills: BTreeMap<Id<Monster>, u64>,
    pub drops: BTreeMap<(Id<Monster>, Id<Item>), u64>,
    #[serde(default)]
    pub opening_skipped: bool,
    /// Kept until the player dismisses it.
    pub last_defeat: Option<Defeat>,
    /// Something happened that may open a district or earn a medal.
    #[serde(skip)]
    pub(crate) unreviewed: bool,
}

/// Saved without those that have never been done.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Deed, u64>", into = "BTreeMap<Deed, u64>")]
pub struct Deeds(pub EnumMap<Deed, u64>);

impl From<BTreeMap<Deed, u64>> for Deeds {
    fn from(done: BTreeMap<Deed, u64>) -> Self {
        Self(done.into_iter().collect())
    }
}

impl From<Deeds> for BTreeMap<Deed, u64> {
    fn from(deeds: Deeds) -> Self {
        deeds.0.into_iter().filter(|&(_, count)| count > 0).collect()
    }
}

impl Record {
    pub fn count(&self, deed: Deed) -> u64 {
        self.deeds.0[deed]
    }

    pub fn cleared(&self, dungeon: Id<Dungeon>) -> u16 {
        self.floors_cleared.get(&dungeon).copied().unwrap_or(0)
    }

    pub(crate) fn add(&mut self, deed: Deed, amount: u64) {
        let count = &mut self.deeds.0[deed];
        self.unreviewed |= *count == 0;
        *count = count.saturating_add(amount);
    }
}

impl Hero<'_> {
    /// How far the hero has come towards a requirement, and how far it asks.
    pub fn progress(&self, need: Requirement) -> (u64, u64) {
        let record = &self.record;
        let small = |has: u16, wanted: u16| (has.into(), wanted.into());
        match need {
            Requirement::Level(level) => small(self.career.level, level),
            Requirement::Ranks(skill, ranks) => small(self.ranks(skill), ranks),
            Requirement::Skills(count, ranks) => {
                let skills = self.skills.ranks.iter().filter(|held| held.total() >= ranks);
                small(skills.count() as u16, count)
            }
            Requirement::Licensed(list, number) => small(self.licence(list).number, number),
            Requirement::Stat(value) => {
                let highest = self.stats.values.values().copied().max().unwrap_or(0);
                (highest.max(0).unsigned_abs(), value.max(0).unsigned_abs())
            }
            Requirement::Done(task) => (record.tasks_done.contains(&task).into(), 1),
            Requirement::Pulled(heist) => (record.heists_pulled.contains(&heist).into(), 1),
            Requirement::Cleared(dungeon, floors) => small(record.cleared(dungeon), floors),
            Requirement::Tally(deed, count) => (record.count(deed), count),
            Requirement::Talent(talent) => (self.academy.talents.contains(&talent).into(), 1),
            Requirement::Sailed(voyage) => (self.harbor.sailed.contains(&voyage).into(), 1),
        }
    }

    /// Fails with the first requirement that is not met.
    pub fn meets(&self, needs: &[Requirement]) -> Result<(), Refusal> {
        needs.iter().try_for_each(|&need| {
            let (has, wanted) = self.progress(need);
            require(has >= wanted, Refusal::Needs(need))
        })
    }

    pub fn may_enter(&self, district: Id<District>) -> Result<(), Refusal> {
        if self.record.districts.contains(&district) {
            Ok(())
        } else {
            self.meets(&self.catalog[district].needs)
        }
    }

    pub(crate) fn open_districts(&mut self) {
        if self.record.districts.len() == self.catalog.districts.ids().len() {
            return;
        }
        for district in self.catalog.districts.ids() {
            if self.may_enter(district).is_ok() && self.record.districts.insert(district) {
                self.chronicle(Event::Opened(district));
            }
        }
    }

    pub(super) fn award_medals(&mut self) {
        let mut unwon = std::mem::take(&mut self.derived.unwon);
        unwon.retain(|&id| {
            let won = self.meets(&self.catalog[id].needs).is_ok();
            if won && self.record.medals.insert(id) {
                self.derived.stale = true;
                self.chronicle(Event::Medal(id));
            }
            !won
        });
        self.derived.unwon = unwon;
    }
}
