//! Difficulties, outcomes and the odds of a maneuver.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::RollOdds;

/// The nine tiers, easiest first.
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
#[strum(serialize_all = "title_case")]
pub enum Difficulty {
    /// The easiest tier, which adds the most to a roll.
    Routine,
    /// The second tier.
    Easy,
    /// The third tier.
    Light,
    /// The tier against which the others are measured.
    Medium,
    /// The fifth tier.
    Hard,
    /// The sixth tier.
    VeryHard,
    /// The seventh tier.
    ExtremelyHard,
    /// The eighth tier.
    SheerFolly,
    /// The hardest tier, which takes the most from a roll.
    Absurd,
}

/// The six results, best first.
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
#[strum(serialize_all = "title_case")]
pub enum Outcome {
    /// The best result. It turns up a task's find.
    AbsoluteSuccess,
    /// A plain success.
    CompleteSuccess,
    /// The least result that counts as a success.
    PartialSuccess,
    /// A plain failure.
    Failure,
    /// A failure that usually does harm.
    AbsoluteFailure,
    /// The worst result. In a fight it is a fumble.
    SpectacularFailure,
}

impl Outcome {
    /// Whether it is a Partial Success or better.
    pub fn succeeded(self) -> bool {
        self <= Self::PartialSuccess
    }
}

/// The chance of each outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ManeuverOdds(pub EnumMap<Outcome, f64>);

impl ManeuverOdds {
    /// The chance of a Partial Success or better.
    pub fn success(&self) -> f64 {
        self.mean(|outcome| f64::from(outcome.succeeded()))
    }

    /// The odds when the roll is made twice and the better is kept.
    pub fn better_of_two(&self) -> Self {
        let mut worse = 1.0_f64;
        Self(self.0.map(|_, chance| {
            let no_better = worse;
            worse -= chance;
            no_better.powi(2) - worse.powi(2)
        }))
    }

    /// The expected `value` of the outcome.
    pub fn mean(&self, value: impl Fn(Outcome) -> f64) -> f64 {
        self.0.iter().map(|(outcome, chance)| chance * value(outcome)).sum()
    }
}

/// What each difficulty adds, and the least total of each outcome but the worst.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ManeuverTable {
    difficulties: EnumMap<Difficulty, i16>,
    absolute_success: i16,
    complete_success: i16,
    partial_success: i16,
    failure: i16,
    absolute_failure: i16,
}

impl ManeuverTable {
    /// What the difficulty adds to a roll. A hard one is negative.
    pub fn modifier(&self, difficulty: Difficulty) -> i32 {
        self.difficulties[difficulty].into()
    }

    /// The least total that gives `outcome` or better.
    pub fn floor(&self, outcome: Outcome) -> i32 {
        match outcome {
            Outcome::AbsoluteSuccess => self.absolute_success.into(),
            Outcome::CompleteSuccess => self.complete_success.into(),
            Outcome::PartialSuccess => self.partial_success.into(),
            Outcome::Failure => self.failure.into(),
            Outcome::AbsoluteFailure => self.absolute_failure.into(),
            Outcome::SpectacularFailure => i32::MIN,
        }
    }

    /// The best outcome whose floor the total reaches.
    pub fn outcome(&self, total: i32) -> Outcome {
        let reached = Outcome::VARIANTS.iter().find(|&&outcome| total >= self.floor(outcome));
        *reached.unwrap_or(&Outcome::SpectacularFailure)
    }

    /// The exact odds when `modifier` is added to the roll.
    pub fn odds(&self, rolls: &RollOdds, modifier: i32) -> ManeuverOdds {
        let mut better = 0.0;
        ManeuverOdds(EnumMap::from_fn(|outcome| {
            let reached = match outcome {
                Outcome::SpectacularFailure => 1.0,
                _ => rolls.at_least(self.floor(outcome), modifier),
            };
            (reached - std::mem::replace(&mut better, reached)).max(0.0)
        }))
    }

    /// Whether difficulties and outcomes both run from high to low.
    pub fn is_ordered(&self) -> bool {
        let floors = Outcome::VARIANTS.iter().map(|&outcome| self.floor(outcome));
        floors.is_sorted_by(|a, b| a > b) && self.difficulties.values().is_sorted_by(|a, b| a > b)
    }
}
