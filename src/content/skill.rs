//! Skills and their categories.

use arrayvec::ArrayVec;
use serde::Deserialize;

use super::{Aspect, Icon, Id, Text};
use crate::rules::Stat;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    pub id: Text,
    pub name: Text,
    /// The most ranks, practised and bought, that a skill here can have.
    pub rank_cap: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub category: Id<Category>,
    pub stats: ArrayVec<Stat, 3>,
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
    Striking,
    Defending,
    Casting,
    Resisting,
}
