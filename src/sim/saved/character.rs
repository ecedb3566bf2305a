//! The saved form of who the hero is, and of what they have done.

use std::collections::{BTreeMap, BTreeSet};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Class, Deed, District, Dungeon, Heist, Id, Item, Medal, Monster, School, Slot, Task, Venue,
    },
    rules::{Quality, Stat},
    sim::{
        city::{Good, Goods},
        combat::Defeat,
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedIdentity {
    pub name: String,
    pub class: Id<Class>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub playtest: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStats {
    pub values: EnumMap<Stat, i64>,
    /// Progress towards each one's next point.
    pub thousandths: EnumMap<Stat, u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCareer {
    pub level: u16,
    /// Towards the next level, in hundredths.
    pub xp: u64,
    /// Unspent.
    pub dp: u32,
    pub school: Option<Id<School>>,
}

/// A skill or list. Those never touched are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStudy {
    pub ranks: SavedRanks,
    /// Towards the next practice rank, in hundredths.
    pub xp: u64,
    #[serde(default, skip_serializing_if = "SavedLicence::is_none")]
    pub licence: SavedLicence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRanks {
    pub practice: u16,
    pub bought: u16,
}

impl SavedRanks {
    pub fn total(self) -> u16 {
        self.practice.saturating_add(self.bought)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedLicence {
    /// The highest spell number that the Board allows.
    pub number: u16,
    /// Paid towards the next exam.
    pub credit: u64,
}

impl SavedLicence {
    fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRecord {
    /// Those that have never been done are left out.
    pub deeds: BTreeMap<Deed, u64>,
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
    pub last_defeat: Option<Defeat>,
}

impl SavedRecord {
    pub fn count(&self, deed: Deed) -> u64 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    pub fn cleared(&self, dungeon: Id<Dungeon>) -> u16 {
        self.floors_cleared.get(&dungeon).copied().unwrap_or(0)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPack {
    pub gold: u64,
    pub goods: Goods,
    /// The best quality of each item that is sold as it comes in.
    pub sold_up_to: BTreeMap<Id<Item>, Quality>,
    pub provisions: BTreeSet<Id<Item>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEquipment {
    pub worn: BTreeMap<Slot, Good>,
    pub charges: BTreeMap<Slot, u8>,
    pub loadouts: BTreeMap<u8, BTreeMap<Slot, Good>>,
}
