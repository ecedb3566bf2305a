//! The Resistance Roll.

use enum_map::{Enum, EnumMap, enum_map};
use serde::Deserialize;

use super::RollOdds;

/// How much of a spell gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Resistance {
    /// It takes its whole effect.
    Full,
    /// Only a share gets through.
    Half,
    /// It does nothing.
    Resisted,
}

/// The chance of each result.
pub type ResistanceOdds = EnumMap<Resistance, f64>;

/// `margin = roll + Will + level − (base + spell number + casting bonus)`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResistanceTable {
    /// What every spell adds to the number to be beaten.
    pub base: i16,
    /// The least margin at which only a share gets through.
    pub half_from: i16,
    /// The least margin at which nothing does.
    pub resisted_from: i16,
    /// A margin this low or lower adds a critical.
    pub critical_at: i16,
}

impl ResistanceTable {
    /// The number that a target rolls against.
    pub fn spell_level(self, spell_number: i32, casting_bonus: i32) -> i32 {
        i32::from(self.base).saturating_add(spell_number).saturating_add(casting_bonus)
    }

    /// What a margin comes to.
    pub fn result(self, margin: i32) -> Resistance {
        if margin >= self.resisted_from.into() {
            Resistance::Resisted
        } else if margin >= self.half_from.into() {
            Resistance::Half
        } else {
            Resistance::Full
        }
    }

    /// The exact odds for a target whose Will and level add up to `bonus`.
    pub fn odds(self, rolls: &RollOdds, bonus: i32, spell_level: i32) -> ResistanceOdds {
        let modifier = bonus.saturating_sub(spell_level);
        let resisted = rolls.at_least(self.resisted_from.into(), modifier);
        let at_least_half = rolls.at_least(self.half_from.into(), modifier);
        enum_map! {
            Resistance::Full => 1.0 - at_least_half,
            Resistance::Half => at_least_half - resisted,
            Resistance::Resisted => resisted,
        }
    }
}
