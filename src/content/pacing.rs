//! The pace that the game aims for. Only the balance report reads it.

use std::num::NonZeroU16;

use serde::Deserialize;
use strum::{Display, VariantArray};

use super::{Class, Habit, Id, Text};
use crate::rules::{DAY, HOUR, MINUTE, Millis, SECOND};

/// A measure, and the bounds that it should keep within.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PacingTarget {
    /// Unique among targets.
    pub id: Text,
    /// As the report shows it.
    pub name: Text,
    /// What is held to the bounds.
    pub measure: Measure,
    /// The lowest value that meets it.
    #[serde(default)]
    pub least: Option<f64>,
    /// The highest value that meets it.
    #[serde(default)]
    pub most: Option<f64>,
    /// The classes that it is meant for. Left out, all.
    #[serde(default)]
    pub classes: Vec<Id<Class>>,
    /// The autoplayer's styles that it is meant for. Left out, all.
    #[serde(default)]
    pub styles: Vec<Text>,
    /// The habit that it is meant for. Left out, the attentive one.
    #[serde(default)]
    pub habit: Habit,
}

impl PacingTarget {
    /// Whether a value is within the bounds.
    pub fn admits(&self, value: f64) -> bool {
        self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
    }
}

/// Something about careers or tasks that comes to one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Measure {
    /// The hero's age at a milestone.
    Reached(Milestone, Unit),
    /// The slowest class's age at a milestone, over the fastest's.
    Spread(Milestone),
    /// The longest time with no new rank, spell, place or gear.
    LongestWait {
        /// The age up to which waits count.
        to: Span,
        /// What the bounds are in.
        unit: Unit,
    },
    /// How many visits find nothing new since the one before.
    EmptyVisits {
        /// The age at the visit before the first that counts.
        from: Span,
        /// The time between visits.
        every: Span,
        /// The age up to which visits count.
        to: Span,
    },
    /// The percent of the ten highest skills' ranks that came from practice.
    Practised,
    /// The percent of delving time spent resting and meditating, until Mangar falls.
    Recovering,
    /// The percent of rounds in which a spell is cast, until Mangar falls.
    Casting,
    /// At each grade, the best task's reward an hour over the median's.
    BestTask(Reward),
    /// The percent of the story's floors that have been cleared at this age.
    FloorsBy(Span),
    /// The longest time with no new floor cleared, until Mangar falls.
    FloorWait(Unit),
    /// The percent chance of a planned task at the setting with most XP, unless it is outgrown.
    BestDaring,
    /// The most XP an hour from a task or floor that goes badly, as a percent of the most from any.
    LosingPlan {
        /// It goes badly if its percent chance of success is under this.
        below: u8,
    },
    /// The percent chance of beating each boss at its grade.
    Boss {
        /// The first dungeon that counts, from 1.
        from: u8,
        /// With the answers that suit it, or else with the class's own tactics.
        fitted: bool,
    },
    /// The percent of their worn gear that two classes have in common at this age.
    SharedGear(Span),
    /// How many of their ten highest skills two classes have in common at this age.
    SharedSkills(Span),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, Deserialize,
)]
/// A moment by which a career's pace is measured.
#[strum(serialize_all = "snake_case")]
pub enum Milestone {
    /// A maneuver or an attack is rolled.
    FirstRoll,
    /// Practice brings a rank in a skill.
    FirstRank,
    /// A fight is won.
    FirstFight,
    /// An exam is passed, or a rank in a skill is bought.
    FirstBoard,
    /// The hero becomes the guild's patron.
    Patron,
    /// The last floor of the rules' `finale` is cleared.
    Mangar,
    /// The hero claims the title of Archmage.
    Archmage,
    /// A stat reaches 1,000,000,000.
    BillionStat,
}

/// What a task is done for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Reward {
    /// Pay and goods, less materials.
    Gold,
    /// Practice XP.
    Xp,
}

/// Of real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Unit {
    /// Of 1,000 ms.
    Seconds,
    /// Of 60 seconds.
    Minutes,
    /// Of 60 minutes.
    Hours,
    /// Of 24 hours.
    Days,
}

impl Unit {
    /// One of it, in milliseconds.
    pub fn length(self) -> Millis {
        match self {
            Self::Seconds => SECOND,
            Self::Minutes => MINUTE,
            Self::Hours => HOUR,
            Self::Days => DAY,
        }
    }

    /// How many of it there are in `span`.
    pub fn count(self, span: Millis) -> f64 {
        span as f64 / self.length() as f64
    }
}

/// A length of real time, such as `(8, Hours)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Span(pub NonZeroU16, pub Unit);

impl Span {
    /// In milliseconds.
    pub fn length(self) -> Millis {
        Millis::from(self.0.get()) * self.1.length()
    }
}
