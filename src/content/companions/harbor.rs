//! The skyship, its crew and its voyages.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use crate::content::{Door, Icon, Id, Item, Price, Requirement, Skill, SpellList, Text};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HarborRules {
    pub door: Door,
    pub ship: Price,
    pub starting_cp: u16,
    /// One for each level.
    pub titles: Vec<Text>,
    pub attribute_multiplier: u8,
    pub first_multiplier: u8,
    pub target: u8,
    /// The attribute that gives mana, and dice to the Arcane skills.
    pub magic: Id<CrewTrait>,
    pub value_a_die: NonZeroU8,
    pub circles_a_die: NonZeroU8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrewTrait {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub kind: TraitKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum TraitKind {
    Attribute,
    /// Of an attribute.
    Specialization(Id<CrewTrait>),
    /// Under a specialization, with its multiplier.
    Skill(Id<CrewTrait>, u8),
    Arcane,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    pub hours: NonZeroU16,
    pub supplies: Price,
    /// For setting out, and again for each hazard passed.
    pub cp: u8,
    pub cargo: Vec<(Id<Item>, u16)>,
    pub hazards: Vec<Hazard>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub name: Text,
    pub skill: Id<CrewTrait>,
    pub needed: u8,
    /// Added to the number that a die must reach.
    #[serde(default)]
    pub shift: i8,
    /// What each success counts as, in percent.
    #[serde(default = "whole")]
    pub scale: u16,
    /// An Arcane skill that adds its dice, for one mana.
    #[serde(default)]
    pub arcane: Option<Id<CrewTrait>>,
    #[serde(default)]
    pub help: Option<Help>,
}

/// What the hero knows that the crew can use.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Help {
    Skill(Id<Skill>),
    List(Id<SpellList>),
}

fn whole() -> u16 {
    100
}
