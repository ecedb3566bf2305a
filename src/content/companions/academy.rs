//! Karma, talents and courses, and the Pit.

use std::num::{NonZeroU8, NonZeroU16};

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{
    content::{Door, Grade, Icon, Modifier, Requirement, Text},
    rules::{Stat, pools::Pugilist},
};

/// The constants of `companions/academy.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AcademyRules {
    /// Its name and welcome, and what opens it.
    pub door: Door,
    /// What each kind of first earns.
    pub karma: EnumMap<First, u16>,
    /// The karma to raise an aptitude, times the new score.
    pub aptitude_price: u16,
    /// No aptitude rises past this score.
    pub highest_aptitude: u8,
    /// The karma for a second roll in an exam, or another die in the Pit.
    pub advantage_price: u16,
    /// The time, price and check of a course.
    pub courses: CourseRules,
    /// The terms of a bout.
    pub pit: PitRules,
}

/// What earns karma, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum First {
    /// Each task that is passed.
    Task,
    /// Each kind of monster that is slain.
    Kill,
    /// Each floor that is cleared.
    Floor,
    /// Each heist that is taken to its end.
    Heist,
    /// Each medal that is awarded.
    Medal,
    /// Each rival who is beaten.
    Rival,
    /// Each voyage that is sailed to its end.
    Voyage,
}

/// A score that karma raises.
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

/// How a talent is learned by study. Each figure scales with the talent's karma.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseRules {
    /// Game hours of study for each karma.
    pub hours_a_karma: u8,
    /// The percent of that time which is left with a mentor.
    pub mentored_share: u8,
    /// A mentor's fee, for each karma and each of the hero's levels.
    pub mentor_gold_a_karma_a_level: u16,
    /// A talent of this much karma or more ends in a Muse check.
    pub checked_from: u16,
    /// The check must reach the karma divided by this.
    pub karma_a_difficulty: NonZeroU16,
    /// Added to the check for each earlier failure.
    pub retake_bonus: u8,
    /// Passing gives one DP for each so much karma.
    pub karma_a_dp: NonZeroU16,
}

impl CourseRules {
    /// What the Muse check must reach, if there is one.
    pub fn difficulty_of(&self, talent: &Talent) -> Option<u16> {
        let karma = talent.karma.get();
        (karma >= self.checked_from).then_some(karma / self.karma_a_difficulty)
    }

    /// The DP for passing a talent's course.
    pub fn dp_for(&self, talent: &Talent) -> u32 {
        (talent.karma.get() / self.karma_a_dp).into()
    }
}

/// The hero's side of a bout, and what is wagered.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PitRules {
    /// The length of a bout, in real seconds.
    pub seconds: NonZeroU16,
    /// The limit on dice that [`PitDie::Skill`] talents count towards.
    pub most_dice: u8,
    /// The hero's armour, before stat and aptitude.
    pub armour: u8,
    /// The hero's hits in the Pit, before the stat.
    pub hits: NonZeroU8,
    /// The stats behind each die, armour and hits.
    pub stats: [Stat; 3],
    /// Percent of the grade's gold.
    pub stake: u16,
    /// Won by a victory, as a percent of the grade's gold.
    pub purse: u16,
}

/// A lasting gift, bought with karma or learned in a course.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Its price, which also sets the length of its course.
    pub karma: NonZeroU16,
    /// All of these must be met first.
    #[serde(default)]
    pub needs: Vec<Requirement>,
    /// Kept for good, once the talent is in force.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// The die that it brings to the Pit, if any.
    #[serde(default)]
    pub pit: Option<PitDie>,
}

/// How a talent's d20 counts in the Pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PitDie {
    /// One of the few that talents can bring.
    Skill,
    /// Beyond that limit.
    Bonus,
}

/// An opponent in the Pit. They are met in the order of the file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Sets the stake and the purse.
    pub grade: Grade,
    /// Their dice, armour and hits.
    pub fights_as: Pugilist,
}
