//! Monsters, and the creatures that spells summon.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Colour, Condition, Element, Grade, Icon, Id, Item, Modifier, Tactic, Text};

/// What sort of creature it is. Some spells touch only one kin, and tactics can ask for it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kin {
    /// People, and the hero.
    #[default]
    Folk,
    /// Animals.
    Beast,
    /// The dead that walk.
    Undead,
    /// Things that were made.
    Construct,
    /// Things from elsewhere.
    Demon,
    /// Dragons and their kind.
    Dragon,
}

/// A foe, or an ally that a spell summons.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// The tint with which it is drawn.
    pub colour: Colour,
    /// What sort of creature it is.
    pub kin: Kin,
    /// Sets its level, bonuses, hits and gold.
    pub grade: Grade,
    /// A line of description for the player.
    pub text: Text,
    /// Whether tactics count it as a boss.
    #[serde(default)]
    pub boss: bool,
    /// Percent of the hits usual at its grade. Its gold scales the same way.
    pub hits: NonZeroU16,
    /// The kind and power of its blows.
    pub blow: (Element, u16),
    /// Where it differs from its grade.
    #[serde(default)]
    pub traits: Vec<Modifier>,
    /// The conditions that it cannot suffer.
    #[serde(default)]
    pub immune: Vec<Condition>,
    /// It strikes when none of these applies.
    #[serde(default)]
    pub tactics: Vec<Tactic>,
    /// Items, each with its percent chance.
    #[serde(default)]
    pub drops: Vec<(Id<Item>, u8)>,
}
