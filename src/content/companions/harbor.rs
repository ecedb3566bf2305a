//! The skyship, its crew and its voyages.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use crate::content::{Door, Icon, Id, Item, Price, Requirement, Skill, SpellList, Text};

/// The constants of `companions/harbor.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HarborRules {
    /// Its name and welcome, and what opens it.
    pub door: Door,
    /// Paid once, for the ship and her crew.
    pub ship: Price,
    /// What a new crew has to spend.
    pub starting_cp: u16,
    /// One for each level.
    pub titles: Vec<Text>,
    /// Level n of an attribute costs n more CP, times this.
    pub attribute_multiplier: u8,
    /// The same for the first specialization or Arcane skill. Each further one adds 1.
    pub first_multiplier: u8,
    /// What a d10 must reach.
    pub target: u8,
    /// The attribute that gives mana, and dice to the Arcane skills.
    pub magic: Id<CrewTrait>,
    /// The hero lends a die for each so much of a skill's value.
    pub value_a_die: NonZeroU8,
    /// The hero lends a die for each so many circles of a list.
    pub circles_a_die: NonZeroU8,
}

/// Something that the crew can be trained in with CP.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrewTrait {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// Where it stands in the tree of traits.
    pub kind: TraitKind,
}

/// The tiers of crew traits, which set their cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum TraitKind {
    /// At the root. A new crew has 1 in each.
    Attribute,
    /// Of an attribute.
    Specialization(Id<CrewTrait>),
    /// Under a specialization, with its multiplier.
    Skill(Id<CrewTrait>, u8),
    /// A skill that adds its dice to a hazard, for mana.
    Arcane,
}

/// A route that the ship sails while the hero works.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voyage {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// Its length in game hours.
    pub hours: NonZeroU16,
    /// Paid on each setting out.
    pub supplies: Price,
    /// For setting out, and again for each hazard passed.
    pub cp: u8,
    /// What comes home if every hazard is passed, with counts.
    pub cargo: Vec<(Id<Item>, u16)>,
    /// Met in order. The ship turns back at the first that it fails.
    pub hazards: Vec<Hazard>,
}

/// One roll of a pool of d10s on a voyage.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// What the player sees it called.
    pub name: Text,
    /// The crew's trait that gives the dice.
    pub skill: Id<CrewTrait>,
    /// The successes that pass it.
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
    /// What lets the hero lend dice.
    #[serde(default)]
    pub help: Option<Help>,
}

/// What the hero knows that the crew can use.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Help {
    /// Dice for the hero's value in a skill.
    Skill(Id<Skill>),
    /// Dice for the hero's circles in a list.
    List(Id<SpellList>),
}

fn whole() -> u16 {
    100
}
