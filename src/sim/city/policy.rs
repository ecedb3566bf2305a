//! What is done with goods unattended: kept, sold as they come, or used.

use strum::VariantArray;

use crate::{
    content::{Id, Item},
    rules::Quality,
    sim::*,
};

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

impl Pack {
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
    pub(crate) fn may_set_policy(&self, item: Id<Item>, policy: Policy) -> Verdict {
        let suits = match policy {
            Policy::Keep | Policy::Sell => true,
            Policy::SellPlain => self.catalog[item].has_quality(),
            Policy::Use => self.catalog[item].is_consumable(),
        };
        require(suits, Refusal::Unavailable)
    }

    /// Takes in goods, and sells those that are to be sold and that the plan can spare.
    pub(crate) fn receive(&mut self, good: Good, count: u64) {
        self.pack.add(good, count);
        if self.pack.sold_up_to.get(&good.item).is_some_and(|&best| good.quality <= best) {
            let spare = self.pack.count(good.item).saturating_sub(self.reserved(good.item));
            self.sell(good, count.min(spare));
        }
    }
}
