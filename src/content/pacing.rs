//! The pace that the game aims for. Only the balance report reads it.

use std::num::NonZeroU16;

use serde::Deserialize;
use strum::Display;

use super::{Class, Id, Text};
use crate::rules::{DAY, HOUR, MINUTE, Millis, SECOND};

/// A measure, and the bounds that it should keep within.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PacingTarget {
    pub id: Text,
    pub name: Text,
    pub measure: Measure,
    #[serde(default)]
    pub least: Option<f64>,
    #[serde(default)]
    pub most: Option<f64>,
    /// The classes that it is meant for. Left out, all.
    #[serde(default)]
    pub classes: Vec<Id<Class>>,
    /// The autoplayer's styles that it is meant for. Left out, all.
    #[serde(default)]
    pub styles: Vec<Text>,
}

impl PacingTarget {
    pub fn admits(&self, value: f64) -> bool {
        self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Measure {
    /// The hero's age at a moment.
    Reached(Moment, Unit),
    /// The slowest class's age at a moment, over the fastest's.
    Spread(Moment),
    /// The longest time with no new rank, spell, place or gear.
    LongestWait { to: Span, unit: Unit },
    /// How many visits find nothing new since the one before.
    EmptyVisits { from: Span, every: Span, to: Span },
    /// The percent of the ten highest skills' ranks that came from practice.
    Practised,
    /// The percent of delving time spent resting and meditating, until Mangar falls.
    Recovering,
    /// The percent of rounds in which a spell is cast, until Mangar falls.
    Casting,
    /// At each grade, the best task's reward an hour over the median's.
    BestTask(Reward),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Moment {
    FirstRoll,
    FirstRank,
    FirstFight,
    FirstBoard,
    Patron,
    Mangar,
    Archmage,
    BillionStat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Reward {
    Gold,
    Xp,
}

/// Of real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Unit {
    Seconds,
    Minutes,
    Hours,
    Days,
}

impl Unit {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Span(pub NonZeroU16, pub Unit);

impl Span {
    pub fn length(self) -> Millis {
        Millis::from(self.0.get()) * self.1.length()
    }
}
