//! Gold and goods. The pack has no limit.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Item},
    rules::Quality,
    sim::*,
};

/// An item as it is owned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Good {
    pub item: Id<Item>,
    pub quality: Quality,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rune: Option<Id<Item>>,
}

impl Good {
    pub fn plain(item: Id<Item>) -> Self {
        Self { item, quality: Quality::Common, rune: None }
    }
}

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub gold: u64,
    pub goods: BTreeMap<Good, u64>,
    /// The best quality of each item that is sold as it comes in.
    pub sold_up_to: BTreeMap<Id<Item>, Quality>,
    pub provisions: BTreeSet<Id<Item>>,
    /// What has come and gone in this event, on its way to the ledger.
    #[serde(skip)]
    pub(crate) unbooked: Vec<(Good, Flow)>,
}

/// Loot that is not yet safe.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haul {
    pub gold: u64,
    pub items: Vec<Id<Item>>,
}

impl Haul {
    pub(crate) fn add(&mut self, gold: u64, item: Option<Id<Item>>) {
        self.gold = self.gold.saturating_add(gold);
        self.items.extend(item);
    }
}

impl Pack {
    /// Plainest first.
    pub fn stacks(&self, item: Id<Item>) -> impl Iterator<Item = (Good, u64)> {
        self.goods
            .range(Good::plain(item)..)
            .take_while(move |(good, _)| good.item == item)
            .map(|(&good, &count)| (good, count))
    }

    pub fn count(&self, item: Id<Item>) -> u64 {
        self.stacks(item).fold(0, |sum, (_, count)| sum.saturating_add(count))
    }

    pub fn count_of(&self, good: Good) -> u64 {
        self.goods.get(&good).copied().unwrap_or(0)
    }

    pub fn add(&mut self, good: Good, count: u64) {
        let gained = self.put_in(good, count);
        self.unbooked.push((good, Flow { gained, lost: 0 }));
    }

    pub(crate) fn take(&mut self, good: Good, count: u64) {
        let lost = self.take_out(good, count);
        self.unbooked.push((good, Flow { gained: 0, lost }));
    }

    /// Adds goods that the hero already owns. Returns how many fitted.
    pub(super) fn put_in(&mut self, good: Good, count: u64) -> u64 {
        if count == 0 {
            return 0;
        }
        let held = self.goods.entry(good).or_default();
        let fitted = count.min(u64::MAX - *held);
        *held += fitted;
        fitted
    }

    /// Takes out goods that the hero goes on owning. Returns how many there were.
    pub(super) fn take_out(&mut self, good: Good, count: u64) -> u64 {
        match self.goods.get_mut(&good) {
            Some(held) if *held > count => {
                *held -= count;
                count
            }
            _ => self.goods.remove(&good).unwrap_or(0),
        }
    }

    pub(crate) fn take_plainest(&mut self, item: Id<Item>, mut count: u64) {
        while count > 0 {
            let Some((good, held)) = self.stacks(item).next() else { return };
            self.take(good, count);
            count -= count.min(held);
        }
    }
}

impl Hero<'_> {
    pub(crate) fn holds(&self, good: Good, count: u64) -> Verdict {
        require(
            count > 0 && self.pack.count_of(good) >= count,
            Refusal::Materials(good.item, count.max(1)),
        )
    }

    pub(crate) fn book_goods(&mut self) {
        while let Some((good, flow)) = self.pack.unbooked.pop() {
            if flow != Flow::default() {
                self.journal.ledger.goods.entry(good).or_default().add(flow);
            }
        }
    }

    pub(crate) fn bank(&mut self, haul: Haul) {
        self.earn(Account::Loot, haul.gold);
        haul.items.into_iter().for_each(|item| self.receive(Good::plain(item), 1));
    }
}
