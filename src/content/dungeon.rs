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

/// A run of floors, each of which is one delve.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// The tint with which it is drawn.
    pub colour: Colour,
    /// A line of description for the player.
    pub text: Text,
    /// Told when its last floor is first cleared.
    pub ending: Text,
    /// All of these must be met first.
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
    /// What the player sees it called.
    pub name: Text,
    /// Sets its obstacles' challenge and rewards.
    pub grade: Grade,
    /// How many rooms come before the last.
    pub rooms: NonZeroU8,
    /// What an ordinary room may hold.
    pub groups: Vec<Group>,
    /// Groups that join the draw at night.
    #[serde(default)]
    pub night_groups: Vec<Group>,
    /// What waits at the end, every time.
    pub last_room: Group,
}

impl Floor {
    /// Every group that can be met on it, by day or night.
    pub fn all_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().chain(&self.night_groups).chain([&self.last_room])
    }
}

/// A skill encounter.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Whether forewarning averts it.
    pub kind: ObstacleKind,
    /// The skill that is rolled.
    pub skill: Id<Skill>,
    /// Adds to the roll, or takes from it.
    pub difficulty: Difficulty,
    /// Percent of the grade's gold.
    #[serde(default)]
    pub gold: u16,
    /// Turned up by an Absolute Success.
    #[serde(default)]
    pub find: Option<Id<Item>>,
    /// What each outcome brings.
    pub consequences: Id<Consequences>,
}

/// What sort of thing bars the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
pub enum ObstacleKind {
    /// A forewarned hero passes it without a roll.
    Trap,
    /// Something shut. It is always rolled.
    Lock,
    /// Something to be worked out. It is always rolled.
    Riddle,
}
