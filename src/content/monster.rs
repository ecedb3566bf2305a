//! Monsters, and the creatures that spells summon.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Colour, Condition, Element, Grade, Icon, Id, Item, Modifier, Tactic, Text};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize,
)]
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
    #[serde(default)]
    pub boss: bool,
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
