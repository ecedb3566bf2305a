//! Tasks and heists, and what each outcome of one brings.

use std::{collections::BTreeMap, num::NonZeroU8};

use enum_map::EnumMap;
use serde::Deserialize;

use super::{District, Grade, Icon, Id, Item, Requirement, Skill, Text};
use crate::rules::{Difficulty, Millis, Outcome, SECOND};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub district: Id<District>,
    pub text: Text,
    /// The skill that is rolled.
    pub skill: Id<Skill>,
    /// Other skills that it trains, more slowly.
    #[serde(default)]
    pub also: Vec<Id<Skill>>,
    pub difficulty: Difficulty,
    /// The grades in which it is offered, lowest first.
    pub grades: Vec<Grade>,
    pub seconds: NonZeroU8,
    /// Whether the weather bears on it.
    #[serde(default)]
    pub outdoors: bool,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// Its pay, as a percent of the grade's gold.
    #[serde(default)]
    pub gold: u16,
    /// Gold put down first and returned on a success, as a percent of the grade's.
    #[serde(default)]
    pub stake: u16,
    #[serde(default, with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub uses: BTreeMap<Id<Item>, NonZeroU8>,
    #[serde(default)]
    pub makes: Option<(Id<Item>, NonZeroU8)>,
    /// Turned up by an Absolute Success.
    #[serde(default)]
    pub find: Option<Id<Item>>,
    pub consequences: Id<Consequences>,
    /// Its own words for an Absolute Success.
    pub triumph: Text,
    /// Its own words for a Spectacular Failure.
    pub fumble: Text,
}

impl Task {
    pub fn length(&self) -> Millis {
        Millis::from(self.seconds.get()) * SECOND
    }

    pub fn products(&self) -> impl Iterator<Item = Id<Item>> {
        self.makes.map(|(item, _)| item).into_iter().chain(self.find)
    }
}

/// What each of the six outcomes brings, in one line of work.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Consequences {
    pub id: Text,
    pub outcomes: EnumMap<Outcome, Consequence>,
}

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
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub district: Id<District>,
    pub text: Text,
    pub grade: Grade,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    pub consequences: Id<Consequences>,
    pub stages: Vec<Stage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub name: Text,
    pub skill: Id<Skill>,
    pub difficulty: Difficulty,
    #[serde(default)]
    pub outdoors: bool,
    /// Added to the pot, as a percent of the grade's gold.
    pub gold: u16,
    #[serde(default)]
    pub item: Option<Id<Item>>,
}
