//! Gold and goods. The pack has no limit.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{Deed, Id, Item},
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

/// What is done with an item unattended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Policy {
    Keep,
    /// Sells those below Rare as they come in.
    SellPlain,
    Sell,
    /// Uses one whenever it would do some good.
    Use,
}

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub gold: u64,
    pub goods: BTreeMap<Good, u64>,
    /// The best quality of each item that is sold as it comes in.
    pub sold_up_to: BTreeMap<Id<Item>, Quality>,
    pub provisions: BTreeSet<Id<Item>>,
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
        if count > 0 {
            let held = self.goods.entry(good).or_default();
            *held = held.saturating_add(count);
        }
    }

    pub(crate) fn take(&mut self, good: Good, count: u64) {
        match self.goods.get_mut(&good) {
            Some(held) if *held > count => *held -= count,
            _ => drop(self.goods.remove(&good)),
        }
    }

    pub(crate) fn take_plainest(&mut self, item: Id<Item>, mut count: u64) {
        while count > 0 {
            let Some((good, held)) = self.stacks(item).next() else { return };
            self.take(good, count);
            count -= count.min(held);
        }
    }

    pub fn policy(&self, item: Id<Item>) -> Policy {
        match self.sold_up_to.get(&item) {
            Some(Quality::Legendary) => Policy::Sell,
            Some(_) => Policy::SellPlain,
            None if self.provisions.contains(&item) => Policy::Use,
            None => Policy::Keep,
        }
    }

    pub(crate) fn set_policy(&mut self, item: Id<Item>, policy: Policy) {
        self.sold_up_to.remove(&item);
        self.provisions.remove(&item);
        match policy {
            Policy::Keep => {}
            Policy::SellPlain => drop(self.sold_up_to.insert(item, Quality::Uncommon)),
            Policy::Sell => drop(self.sold_up_to.insert(item, Quality::Legendary)),
            Policy::Use => drop(self.provisions.insert(item)),
        }
    }
}

impl Hero<'_> {
    pub fn affords(&self, price: u64) -> Result<(), Refusal> {
        require(self.pack.gold >= price, Refusal::Gold(price))
    }

    pub(crate) fn holds(&self, good: Good, count: u64) -> Verdict {
        require(
            count > 0 && self.pack.count_of(good) >= count,
            Refusal::Materials(good.item, count.max(1)),
        )
    }

    pub(crate) fn may_set_policy(&self, item: Id<Item>, policy: Policy) -> Verdict {
        let suits = match policy {
            Policy::Keep | Policy::Sell => true,
            Policy::SellPlain => self.catalog[item].has_quality(),
            Policy::Use => self.catalog[item].is_consumable(),
        };
        require(suits, Refusal::Unavailable)
    }

    pub(crate) fn earn(&mut self, gold: u64) {
        if gold > 0 {
            self.pack.gold = self.pack.gold.saturating_add(gold);
            self.record.add(Deed::GoldEarned, gold);
        }
    }

    /// Takes in goods, or their price if they are to be sold.
    pub(crate) fn receive(&mut self, good: Good, count: u64) {
        if self.pack.sold_up_to.get(&good.item).is_some_and(|&best| good.quality <= best) {
            self.earn(self.selling_price(good, count));
        } else {
            self.pack.add(good, count);
        }
    }

    pub(crate) fn bank(&mut self, haul: Haul) {
        self.earn(haul.gold);
        haul.items.into_iter().for_each(|item| self.receive(Good::plain(item), 1));
    }
}
