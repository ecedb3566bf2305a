//! Work that takes the hero's time, and whose rules belong to a plugin.

use bevy::prelude::{Deref, DerefMut, Resource};
use serde::{Deserialize, Serialize};

use super::Means;
use crate::{
    content::{Case, Catalog, Id, Item, Rival, Teacher, Technique},
    rules::Millis,
    sim::engine::Verdict,
};

/// Its name in a plan and in a save. It is offered only while a plugin has rules for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pursuit {
    /// Working at a teacher's lock.
    Unlock(Id<Teacher>),
    /// Training a technique with a master.
    Session(Id<Technique>),
    /// Treating a patient at the temple.
    Case(Id<Case>),
    /// A poisoning, treated with another case's antidote.
    Makeshift(Id<Case>, Id<Item>),
    /// Fighting a rival in the pit.
    Bout(Id<Rival>),
}

impl Pursuit {
    /// Whether its price rises as it goes, so that a sum must be agreed for it.
    pub(super) fn has_rising_fee(self) -> bool {
        matches!(self, Self::Session(_))
    }

    /// Whether it comes to an end by itself.
    pub(super) fn is_finite(self) -> bool {
        matches!(self, Self::Unlock(_) | Self::Session(_))
    }
}

/// What the plan must know of a pursuit. The plugin does the work itself, in
/// [`Step::Pursuit`](crate::sim::engine::Step::Pursuit).
#[expect(unused_variables, reason = "the names are for those who implement it")]
pub trait PursuitRules: Send + Sync {
    /// Whether these are its rules.
    fn cover(&self, pursuit: Pursuit) -> bool;

    /// Whether it could begin now.
    fn may_begin(&self, means: &Means, pursuit: Pursuit) -> Verdict;

    /// The length of one try, if it is not the usual one.
    fn length(&self, catalog: &Catalog, pursuit: Pursuit) -> Option<Millis> {
        None
    }

    /// Whether it makes sense at all, whatever the hero now lacks for it.
    fn is_offered(&self, catalog: &Catalog, pursuit: Pursuit) -> bool {
        true
    }

    /// Whether there is nothing more to be had from it.
    fn is_fulfilled(&self, means: &Means, pursuit: Pursuit) -> bool {
        false
    }

    /// What each try uses one of.
    fn material(&self, catalog: &Catalog, pursuit: Pursuit) -> Option<Id<Item>> {
        None
    }

    /// The most that so many tries would cost, if the fee rises.
    fn most_fees(&self, means: &Means, pursuit: Pursuit, tries: u64) -> Option<u64> {
        None
    }
}

/// The rules that plugins have added.
#[derive(Default, Resource, Deref, DerefMut)]
pub struct Pursuits(Vec<Box<dyn PursuitRules>>);

impl Pursuits {
    pub(super) fn of(&self, pursuit: Pursuit) -> Option<&dyn PursuitRules> {
        self.iter().map(|rules| &**rules).find(|rules| rules.cover(pursuit))
    }
}
