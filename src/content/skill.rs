//! Skills and their categories.

use arrayvec::ArrayVec;
use serde::Deserialize;

use super::{Aspect, Icon, Id, Text};
use crate::rules::Stat;

/// A group of skills, which classes and modifiers can name together.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// The most ranks, practised and bought, that a skill here can have.
    pub rank_cap: u16,
}

/// Something that is rolled, and gains ranks by use or for DP.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// Sets its rank cap, and how well each class takes to it.
    pub category: Id<Category>,
    /// One to three. Each adds its bonus to a roll, and grows with use.
    pub stats: ArrayVec<Stat, 3>,
    /// A line of description for the player.
    pub text: Text,
    /// What the skill changes beyond its own rolls, each by a percent of its rank bonus.
    #[serde(default)]
    pub perks: Vec<(Aspect, i16)>,
    /// What trains it a little in a fight, though it is not rolled.
    #[serde(default)]
    pub trained_by: Option<Occasion>,
}

/// Something that happens to the hero in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum, Deserialize)]
pub enum Occasion {
    /// They strike a blow.
    Striking,
    /// They are attacked.
    Defending,
    /// They cast a spell.
    Casting,
    /// They make a Resistance Roll.
    Resisting,
}
