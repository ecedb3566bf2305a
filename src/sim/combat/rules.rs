//! The points within a round at which a plugin's rule may roll dice of its own.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Deref, DerefMut};

use super::{Battle, Fighter};
use crate::{
    content::{Catalog, Condition},
    rules::Outcome,
};

/// A way of fighting. Each method is called in the midst of the roll that it bears on, for the
/// fighter in `seat`, and does nothing unless it is given a body.
#[expect(unused_variables, reason = "the names are for those who implement it")]
pub trait FightRule: Send + Sync {
    /// After surprise and runes.
    fn as_fight_opens(&self, battle: &mut Battle, seat: usize) {}

    /// Before wounds bleed.
    fn as_round_opens(&self, battle: &mut Battle, seat: usize) {}

    /// Before a weapon blow. Returns what is added to it if the guard is swept aside.
    fn sweep_guard(&self, battle: &mut Battle, seat: usize, target: usize) -> Option<i32> {
        None
    }

    /// The chance of each try that [`Self::sweep_guard`] would make, and what it would add.
    fn sweeps(&self, catalog: &Catalog, target: Fighter) -> Vec<(f64, i32)> {
        Vec::new()
    }

    /// After a weapon blow has landed, and before its critical.
    fn follow_through(&self, battle: &mut Battle, seat: usize, blow: LandedBlow) {}

    /// Whether a bolt that has hit is blocked.
    fn blocks_bolt(&self, battle: &mut Battle, seat: usize) -> bool {
        false
    }

    /// Whether a condition is shrugged off as it comes.
    fn shrugs_off(&self, battle: &mut Battle, seat: usize, condition: Condition) -> bool {
        false
    }
}

/// A weapon blow that has done its damage.
#[derive(Clone, Copy, Debug)]
pub struct LandedBlow {
    /// The seat that was struck.
    pub target: usize,
    /// How well the attack was rolled.
    pub outcome: Outcome,
    /// The damage, in hits.
    pub dealt: u64,
}

/// A fighter's rules, under the names of their plugins, which also give their order.
#[derive(Default, Component, Deref, DerefMut)]
pub struct FightRules(BTreeMap<&'static str, Box<dyn FightRule>>);
