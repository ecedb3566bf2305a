//! Karma, talents and courses, and the Pit.

use std::num::{NonZeroU8, NonZeroU16};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    content::{Door, Grade, Icon, Modifier, Requirement, Text},
    rules::{Stat, pools::Pugilist},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AcademyRules {
    pub door: Door,
    pub karma: EnumMap<First, u16>,
    pub aptitude_price: u16,
    pub highest_aptitude: u8,
    pub advantage_price: u16,
    pub courses: CourseRules,
    pub pit: PitRules,
}

/// What earns karma, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum First {
    Task,
    Kill,
    Floor,
    Heist,
    Medal,
    Rival,
    Voyage,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Aptitude {
    /// Added to the check that ends a course.
    Muse,
    /// Added to each die in the Pit.
    Might,
    /// Added to armour in the Pit.
    Reflex,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseRules {
    pub hours_a_karma: u8,
    pub mentored_share: u8,
    pub mentor_gold_a_karma_a_level: u16,
    pub checked_from: u16,
    pub karma_a_difficulty: NonZeroU16,
    pub retake_bonus: u8,
    pub karma_a_dp: NonZeroU16,
}

impl CourseRules {
    /// What the Muse check must reach, if there is one.
    pub fn difficulty_of(&self, talent: &Talent) -> Option<u16> {
        let karma = talent.karma.get();
        (karma >= self.checked_from).then_some(karma / self.karma_a_difficulty)
    }

    pub fn dp_for(&self, talent: &Talent) -> u32 {
        (talent.karma.get() / self.karma_a_dp).into()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PitRules {
    pub seconds: NonZeroU16,
    pub most_dice: u8,
    pub armour: u8,
    pub hits: NonZeroU8,
    /// The stats behind each die, armour and hits.
    pub stats: [Stat; 3],
    /// Percent of the grade's gold.
    pub stake: u16,
    pub purse: u16,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub karma: NonZeroU16,
    #[serde(default)]
    pub needs: Vec<Requirement>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub pit: Option<PitDie>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PitDie {
    /// One of the few that talents can bring.
    Skill,
    /// Beyond that limit.
    Bonus,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub grade: Grade,
    pub fights_as: Pugilist,
}
