//! The terms of a roll in a fight. The roll adds their sum, and the log keeps them to be shown.

use enum_map::{Enum, EnumMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Term {
    /// The skill of whoever rolls.
    Skill,
    Level,
    /// Their gear, perks, traits and effects.
    Modifiers,
    /// What is added for sweeping a guard aside.
    Sweep,
    /// The target's own defence.
    Defence,
    /// What the target's gear, perks, traits and effects add to it.
    Guard,
    Parry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms(pub EnumMap<Term, i32>);

impl Terms {
    pub fn total(&self) -> i32 {
        self.0.values().sum()
    }
}
