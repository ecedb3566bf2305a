//! The saved form of who the hero is, and of what they have done.

use std::collections::{BTreeMap, BTreeSet};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Ability, Class, Deed, District, Dungeon, Heist, Id, Item, Medal, Monster, School, Slot,
        Spell, Task, Venue,
    },
    rules::{Quality, Stat},
    sim::{
        city::{Good, Goods},
        combat::Defeat,
    },
};

/// The saved form of [`Identity`](crate::sim::character::Identity).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedIdentity {
    /// As the player typed it.
    pub name: String,
    /// Written as its id in the content.
    pub class: Id<Class>,
    /// Whether the hero may be changed by a tweak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub playtest: bool,
}

/// The saved form of [`Stats`](crate::sim::character::Stats).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStats {
    /// In whole points.
    pub values: EnumMap<Stat, i64>,
    /// Progress towards each one's next point.
    pub thousandths: EnumMap<Stat, u16>,
}

/// The hero's level, XP, DP and school.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCareer {
    /// The level reached.
    pub level: u16,
    /// Towards the next level, in hundredths.
    pub xp: u64,
    /// Unspent.
    pub dp: u32,
    /// The school in focus, once one is chosen.
    pub school: Option<Id<School>>,
}

/// A skill or list. Those never touched are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedStudy {
    /// By how they were gained.
    pub ranks: SavedRanks,
    /// Towards the next practice rank, in hundredths.
    pub xp: u64,
    /// Only a list has one.
    #[serde(default, skip_serializing_if = "SavedLicence::is_none")]
    pub licence: SavedLicence,
}

/// The ranks in one skill or list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRanks {
    /// Earned by use.
    pub practice: u16,
    /// Paid for with DP.
    pub bought: u16,
}

impl SavedRanks {
    /// Earned and bought together.
    pub fn total(self) -> u16 {
        self.practice.saturating_add(self.bought)
    }
}

/// How far the Board has examined a list.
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

/// What the hero has done and opened.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRecord {
    /// Those that have never been done are left out.
    pub deeds: BTreeMap<Deed, u64>,
    /// The tasks that have succeeded at least once.
    pub tasks_done: BTreeSet<Id<Task>>,
    /// The heists that have been seen through.
    pub heists_pulled: BTreeSet<Id<Heist>>,
    /// How many floors of each dungeon have been cleared.
    pub floors_cleared: BTreeMap<Id<Dungeon>, u16>,
    /// Those that have opened.
    pub districts: BTreeSet<Id<District>>,
    /// Those whose doors have opened.
    #[serde(default)]
    pub venues: BTreeSet<Venue>,
    /// Those that have been awarded.
    pub medals: BTreeSet<Id<Medal>>,
    /// How many of each monster have been slain.
    pub kills: BTreeMap<Id<Monster>, u64>,
    /// How many of each item each monster has left.
    pub drops: BTreeMap<(Id<Monster>, Id<Item>), u64>,
    /// The abilities that foes have shown.
    #[serde(default)]
    pub seen: BTreeSet<Id<Ability>>,
    /// How often each spell has been cast.
    #[serde(default)]
    pub casts: BTreeMap<Id<Spell>, u64>,
    /// Whether the player skipped the opening goals.
    #[serde(default)]
    pub opening_skipped: bool,
    /// Kept until the player dismisses it.
    pub last_defeat: Option<Defeat>,
}

impl SavedRecord {
    /// The lifetime total, or 0.
    pub fn count(&self, deed: Deed) -> u64 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    /// How many of its floors have been cleared.
    pub fn cleared(&self, dungeon: Id<Dungeon>) -> u16 {
        self.floors_cleared.get(&dungeon).copied().unwrap_or(0)
    }
}

/// The hero's gold, goods and policies.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPack {
    /// In the purse.
    pub gold: u64,
    /// Carried, and not worn.
    pub goods: Goods,
    /// The best quality of each item that is sold as it comes in.
    pub sold_up_to: BTreeMap<Id<Item>, Quality>,
    /// The items that are used whenever they would do good.
    pub provisions: BTreeSet<Id<Item>>,
}

/// Worn gear, its charges and the loadouts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEquipment {
    /// An empty slot has no entry.
    pub worn: BTreeMap<Slot, Good>,
    /// What is left in each worn staff or wand.
    pub charges: BTreeMap<Slot, u8>,
    /// Saved sets of gear, by number.
    pub loadouts: BTreeMap<u8, BTreeMap<Slot, Good>>,
}
