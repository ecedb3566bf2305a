//! Goods. The pack has no limit.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Deref, DerefMut};
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Item},
    rules::Quality,
    sim::{
        engine::{Refusal, Verdict, require},
        journal::{Accounts, Flow},
    },
};

/// An item as it is owned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Good {
    /// Its entry in the catalog.
    pub item: Id<Item>,
    /// Common for an item that has no qualities.
    pub quality: Quality,
    /// The rune inscribed on it, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rune: Option<Id<Item>>,
}

impl Good {
    /// Of Common quality, and with no rune.
    pub fn plain(item: Id<Item>) -> Self {
        Self { item, quality: Quality::Common, rune: None }
    }
}

/// Stacks of goods, none of them empty.
#[derive(Clone, Debug, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Goods(pub BTreeMap<Good, u64>);

impl Goods {
    /// Plainest first.
    pub fn stacks(&self, item: Id<Item>) -> impl Iterator<Item = (Good, u64)> {
        self.range(Good::plain(item)..)
            .take_while(move |(good, _)| good.item == item)
            .map(|(&good, &count)| (good, count))
    }

    /// The first stack of the item, which is the lowest in quality.
    pub fn plainest(&self, item: Id<Item>) -> Option<Good> {
        self.stacks(item).next().map(|(good, _)| good)
    }

    /// Of every quality together.
    pub fn count(&self, item: Id<Item>) -> u64 {
        self.stacks(item).fold(0, |sum, (_, count)| sum.saturating_add(count))
    }

    /// How many there are of exactly this quality and rune.
    pub fn count_of(&self, good: Good) -> u64 {
        self.get(&good).copied().unwrap_or(0)
    }

    /// Whether there are so many, of any quality.
    pub fn has(&self, item: Id<Item>, count: u64) -> Verdict {
        require(self.count(item) >= count, Refusal::Materials(item, count))
    }

    pub(super) fn holds(&self, good: Good, count: u64) -> Verdict {
        require(
            count > 0 && self.count_of(good) >= count,
            Refusal::Materials(good.item, count.max(1)),
        )
    }

    /// Returns how many fitted.
    pub fn put_in(&mut self, good: Good, count: u64) -> u64 {
        if count == 0 {
            return 0;
        }
        let held = self.entry(good).or_default();
        let fitted = count.min(u64::MAX - *held);
        *held += fitted;
        fitted
    }

    /// Returns how many there were to take.
    pub fn take_out(&mut self, good: Good, count: u64) -> u64 {
        match self.get_mut(&good) {
            Some(held) if *held > count => {
                *held -= count;
                count
            }
            _ => self.remove(&good).unwrap_or(0),
        }
    }
}

/// What the hero carries and does not wear.
#[derive(Clone, Debug, Default, Component, Deref)]
pub struct Pack {
    /// The count of each stack.
    pub goods: Goods,
}

impl Pack {
    pub(crate) fn take(&mut self, good: Good, count: u64, accounts: &mut Accounts) {
        let lost = self.goods.take_out(good, count);
        accounts.goods.entry(good).or_default().add(Flow { gained: 0, lost });
    }
}

/// Loot that is not yet safe.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haul {
    /// Not yet in the purse.
    pub gold: u64,
    /// One entry for each item found.
    pub items: Vec<Id<Item>>,
}

impl Haul {
    pub(crate) fn add(&mut self, gold: u64, item: Option<Id<Item>>) {
        self.gold = self.gold.saturating_add(gold);
        self.items.extend(item);
    }
}
