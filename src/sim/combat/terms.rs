//! The terms of a roll in a fight. The roll adds their sum, and the log keeps them to be shown.

use enum_map::{Enum, EnumMap};

/// One part of what is added to a roll in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Term {
    /// The skill of whoever rolls.
    Skill,
    /// The level of whoever rolls.
    Level,
    /// Their gear, perks, traits and effects.
    Modifiers,
    /// What is added for sweeping a guard aside.
    Sweep,
    /// The target's own defence.
    Defence,
    /// What the target's gear, perks, traits and effects add to it.
    Guard,
    /// The target's Parry, against two foes or more.
    Parry,
    /// The target's Evasion.
    Evasion,
    /// The front rank that stands before the target.
    Cover,
}

/// The signed amount of each [`Term`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms(pub EnumMap<Term, i32>);

impl Terms {
    /// What is added to the dice.
    pub fn total(&self) -> i32 {
        self.0.values().sum()
    }
}
