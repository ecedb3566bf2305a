//! Dungeons, their floors, and what stands in the way.

use std::num::NonZeroU8;

use arrayvec::ArrayVec;
use serde::Deserialize;
use strum::Display;

use super::{
    Colour, Consequences, Grade, Icon, Id, Item, MOST_FOES, Monster, Requirement, Skill, Text,
};
use crate::rules::Difficulty;

/// Foes met together.
pub type Group = ArrayVec<Id<Monster>, MOST_FOES>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub colour: Colour,
    pub text: Text,
    /// Told when its last floor is first cleared.
    pub ending: Text,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// Its floors come round again for ever, each harder than the one before.
    #[serde(default)]
    pub endless: bool,
    /// Met between rooms, at the floor's grade.
    #[serde(default)]
    pub obstacles: Vec<Obstacle>,
    /// Each opens when the one before has been cleared.
    pub floors: Vec<Floor>,
}

impl Dungeon {
    /// The floor at `depth`, counted from 0.
    pub fn floor(&self, depth: u16) -> &Floor {
        &self.floors[usize::from(depth) % self.floors.len()]
    }

    /// How many floors there are to clear.
    pub fn depths(&self) -> u16 {
        if self.endless { 1000 } else { self.floors.len() as u16 }
    }
}

/// One delve: so many rooms, each holding a group drawn by chance, and then the last.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub name: Text,
    pub grade: Grade,
    pub rooms: NonZeroU8,
    pub groups: Vec<Group>,
    /// Groups that join the draw at night.
    #[serde(default)]
    pub night_groups: Vec<Group>,
    pub last_room: Group,
}

impl Floor {
    pub fn all_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().chain(&self.night_groups).chain([&self.last_room])
    }
}

/// A skill encounter.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub kind: ObstacleKind,
    pub skill: Id<Skill>,
    pub difficulty: Difficulty,
    /// Percent of the grade's gold.
    #[serde(default)]
    pub gold: u16,
    /// Turned up by an Absolute Success.
    #[serde(default)]
    pub find: Option<Id<Item>>,
    pub consequences: Id<Consequences>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
pub enum ObstacleKind {
    /// A forewarned hero passes it without a roll.
    Trap,
    Lock,
    Riddle,
}
