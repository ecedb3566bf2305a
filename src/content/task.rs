//! Tasks and heists, and what each outcome of one brings.

use std::{collections::BTreeMap, num::NonZeroU8};

use enum_map::EnumMap;
use serde::Deserialize;

use super::{District, Grade, Icon, Id, Item, Requirement, Skill, Text};
use crate::rules::{Difficulty, Millis, Outcome, SECOND};

/// Work in the city that is tried again and again, with one roll a try.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// Where it is done. The district must be open.
    pub district: Id<District>,
    /// A line of description for the player.
    pub text: Text,
    /// The skill that is rolled.
    pub skill: Id<Skill>,
    /// Other skills that it trains, more slowly.
    #[serde(default)]
    pub also: Vec<Id<Skill>>,
    /// The easiest at which it can be tried. The player may dare a harder one.
    pub difficulty: Difficulty,
    /// The grades in which it is offered, lowest first.
    pub grades: Vec<Grade>,
    /// The length of a try in real seconds, before haste.
    pub seconds: NonZeroU8,
    /// Whether the weather bears on it.
    #[serde(default)]
    pub outdoors: bool,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// Its pay, as a percent of the grade's gold.
    #[serde(default)]
    pub gold: u16,
    /// Gold put down first and returned on a success, as a percent of the grade's.
    #[serde(default)]
    pub stake: u16,
    /// The materials for one try, with counts.
    #[serde(default, with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub uses: BTreeMap<Id<Item>, NonZeroU8>,
    /// What a success makes, and how many.
    #[serde(default)]
    pub makes: Option<(Id<Item>, NonZeroU8)>,
    /// Turned up by an Absolute Success.
    #[serde(default)]
    pub find: Option<Id<Item>>,
    /// What each outcome brings.
    pub consequences: Id<Consequences>,
    /// Its own words for an Absolute Success.
    pub triumph: Text,
    /// Its own words for a Spectacular Failure.
    pub fumble: Text,
}

impl Task {
    /// The length of a try, before haste.
    pub fn length(&self) -> Millis {
        Millis::from(self.seconds.get()) * SECOND
    }

    /// Every item that it can make or turn up.
    pub fn products(&self) -> impl Iterator<Item = Id<Item>> {
        self.makes.map(|(item, _)| item).into_iter().chain(self.find)
    }
}

/// What each of the six outcomes brings, in one line of work.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Consequences {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// All six must be given.
    pub outcomes: EnumMap<Outcome, Consequence>,
}

/// What one outcome wins and costs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Consequence {
    /// One of these is told.
    pub lines: Vec<Text>,
    /// Percent of the gold and goods that is won.
    #[serde(default)]
    pub reward: u16,
    /// The percent chance that the harms below happen at all.
    #[serde(default = "always")]
    pub chance: u8,
    /// Whether a failure wastes the materials.
    #[serde(default)]
    pub wastes: bool,
    /// Percent of the hero's hits.
    #[serde(default)]
    pub wound: u8,
    /// Percent of the grade's gold.
    #[serde(default)]
    pub fine: u16,
    /// Seconds lost putting things right.
    #[serde(default)]
    pub delay: u16,
    /// Seconds in the Watch's cells.
    #[serde(default)]
    pub cells: u16,
}

impl Consequence {
    /// Whether it costs no goods, hits, gold or time.
    pub fn is_harmless(&self) -> bool {
        !self.wastes && self.wound == 0 && self.fine == 0 && self.delay == 0 && self.cells == 0
    }
}

fn always() -> u8 {
    100
}

/// A chain of rolls. Each success adds to a pot, and any failure loses it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heist {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// Where it is done. The district must be open.
    pub district: Id<District>,
    /// A line of description for the player.
    pub text: Text,
    /// Sets the challenge and the gold of every stage.
    pub grade: Grade,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// What each outcome of a stage brings.
    pub consequences: Id<Consequences>,
    /// Rolled in order. There are 2 to 12.
    pub stages: Vec<Stage>,
}

/// One roll of a heist.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// What the player sees it called.
    pub name: Text,
    /// The skill that is rolled.
    pub skill: Id<Skill>,
    /// Adds to the roll, or takes from it.
    pub difficulty: Difficulty,
    /// Whether the weather bears on it.
    #[serde(default)]
    pub outdoors: bool,
    /// Added to the pot, as a percent of the grade's gold.
    pub gold: u16,
    /// A prize that is added to the pot.
    #[serde(default)]
    pub item: Option<Id<Item>>,
}
