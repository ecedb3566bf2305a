//! What the hero has done, a component for each kind of thing.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{
    Component, Deref, DerefMut, Message, MessageWriter, Messages, Mut, ResMut, Single,
};
use enum_map::EnumMap;

use crate::{
    content::{Deed, District, Dungeon, Heist, Id, Medal, Requirement, Task},
    sim::{city::Earned, engine::ReviewDue},
};

/// Adds so much to the count of a deed, as the event ends.
#[derive(Clone, Copy, Debug, Message)]
pub struct Did(pub Deed, pub u64);

/// What is counted over a career.
#[derive(Clone, Debug, Default, Component)]
pub struct Deeds(pub EnumMap<Deed, u64>);

impl Deeds {
    /// The lifetime total, or 0.
    pub fn count(&self, deed: Deed) -> u64 {
        self.0[deed]
    }

    /// Whether the guild has ever been endowed.
    pub fn is_patron(&self) -> bool {
        self.count(Deed::Endowments) > 0
    }

    /// Whether the title has been claimed.
    pub fn is_archmage(&self) -> bool {
        self.count(Deed::Archmage) > 0
    }
}

/// The tasks that have succeeded at least once.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct TasksDone(pub BTreeSet<Id<Task>>);

/// The heists that have been taken to their end.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct HeistsPulled(pub BTreeSet<Id<Heist>>);

/// How many floors of each dungeon have been cleared.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct FloorsCleared(pub BTreeMap<Id<Dungeon>, u16>);

impl FloorsCleared {
    /// How many of its floors have been cleared.
    pub fn of(&self, dungeon: Id<Dungeon>) -> u16 {
        self.0.get(&dungeon).copied().unwrap_or(0)
    }
}

/// A district that has opened stays open.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct OpenDistricts(pub BTreeSet<Id<District>>);

/// Those that have been won.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct Medals(pub BTreeSet<Id<Medal>>);

/// The requirements that plugins vouch for. The core has no other way to judge them.
#[derive(Clone, Debug, Default, Component, Deref)]
pub struct Attainments(Vec<Requirement>);

impl Attainments {
    /// Adds those that are new. If none is, the component is not marked as changed.
    pub fn vouch(mut held: Mut<Self>, met: impl Iterator<Item = Requirement>) {
        for need in met {
            if !held.contains(&need) {
                held.0.push(need);
            }
        }
    }
}

/// The first of any deed may earn something at once. Higher counts are noticed on the hour.
pub(super) fn tally_deeds(
    mut did: ResMut<Messages<Did>>,
    mut earned: ResMut<Messages<Earned>>,
    mut deeds: Single<&mut Deeds>,
    mut reviews: MessageWriter<ReviewDue>,
) {
    let earned = earned.drain().map(|Earned(gold)| Did(Deed::GoldEarned, gold));
    did.drain().chain(earned).for_each(|Did(deed, amount)| {
        let count = &mut deeds.0[deed];
        if *count == 0 {
            reviews.write(ReviewDue);
        }
        *count = count.saturating_add(amount);
    });
}
