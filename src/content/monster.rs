//! Monsters, the dungeons that hold them, and the criticals that they deal and suffer.

use std::num::{NonZeroU8, NonZeroU16};

use arrayvec::ArrayVec;
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    Colour, Condition, Effect, Element, Grade, Icon, Id, Item, MOST_FOES, Modifier, Requirement,
    Tactic, Text,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[derive(Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Kin {
    #[default]
    Folk,
    Beast,
    Undead,
    Construct,
    Demon,
    Dragon,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub colour: Colour,
    pub kin: Kin,
    pub grade: Grade,
    pub text: Text,
    /// Percent of the hits usual at its grade. Its gold scales the same way.
    pub hits: NonZeroU16,
    /// The kind and power of its blows.
    pub blow: (Element, u16),
    /// Where it differs from its grade.
    #[serde(default)]
    pub traits: Vec<Modifier>,
    #[serde(default)]
    pub immune: Vec<Condition>,
    /// It strikes when none of these applies.
    #[serde(default)]
    pub tactics: Vec<Tactic>,
    /// Items, each with its percent chance.
    #[serde(default)]
    pub drops: Vec<(Id<Item>, u8)>,
}

/// Foes met together.
pub type Group = ArrayVec<Id<Monster>, MOST_FOES>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// Each opens when the one before has been cleared.
    pub floors: Vec<Floor>,
}

/// One delve: so many rooms, each holding a group drawn by chance, and then the last.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    pub name: Text,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum Severity {
    A,
    B,
    C,
    D,
    E,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CriticalTable {
    pub id: Text,
    pub element: Element,
    pub results: EnumMap<Severity, Vec<Critical>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Critical {
    /// `{target}` stands for the name of whoever suffers it.
    pub text: Text,
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub seconds: u32,
}
