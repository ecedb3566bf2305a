//! What is done with goods unattended: kept, sold as they come, or used.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{
    ecs::system::SystemParam,
    prelude::{Component, In, Res, Single},
};
use strum::VariantArray;

use super::{Account, Good, Haul, ReadPrices, Wallet};
use crate::{
    content::{Id, Item},
    rules::Quality,
    sim::plan::{March, Plan, Pursuits, Reserved, Timing},
};

/// What is done with an item unattended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Policy {
    /// Leaves it in the pack. This is the default.
    Keep,
    /// Sells those below Rare as they come in.
    SellPlain,
    /// Sells every one as it comes in.
    Sell,
    /// Uses one whenever it would do some good.
    Use,
}

impl Policy {
    pub(super) fn suits(self, item: &Item) -> bool {
        match self {
            Self::Keep | Self::Sell => true,
            Self::SellPlain => item.has_quality(),
            Self::Use => item.is_consumable(),
        }
    }
}

/// The items that are not simply kept.
#[derive(Clone, Debug, Default, Component)]
pub struct Policies {
    /// The best quality of each item that is sold as it comes in.
    pub sold_up_to: BTreeMap<Id<Item>, Quality>,
    /// The items that are used whenever they would do good.
    pub provisions: BTreeSet<Id<Item>>,
}

impl Policies {
    /// [`Policy::Keep`], unless the player has chosen another.
    pub fn of(&self, item: Id<Item>) -> Policy {
        match self.sold_up_to.get(&item) {
            Some(Quality::Legendary) => Policy::Sell,
            Some(_) => Policy::SellPlain,
            None if self.provisions.contains(&item) => Policy::Use,
            None => Policy::Keep,
        }
    }

    pub(super) fn sells(&self, good: Good) -> bool {
        self.sold_up_to.get(&good.item).is_some_and(|&best| good.quality <= best)
    }

    pub(super) fn set(&mut self, item: Id<Item>, policy: Policy) {
        self.sold_up_to.remove(&item);
        self.provisions.remove(&item);
        match policy {
            Policy::Keep => {}
            Policy::SellPlain => _ = self.sold_up_to.insert(item, Quality::Uncommon),
            Policy::Sell => _ = self.sold_up_to.insert(item, Quality::Legendary),
            Policy::Use => _ = self.provisions.insert(item),
        }
    }
}

/// Takes in goods, or the price of those that are to be sold and that the plan can spare.
#[derive(SystemParam)]
pub struct Intake<'w, 's> {
    wallet: Wallet<'w, 's>,
    prices: ReadPrices<'w, 's>,
    plan: Res<'w, Plan>,
    pursuits: Res<'w, Pursuits>,
    hero: Single<'w, 's, (&'static Policies, &'static Reserved, &'static March)>,
}

impl Intake<'_, '_> {
    fn receive(&mut self, good: Good, count: u64) {
        let ((policies, reserved, march), prices) = (*self.hero, self.prices.get());
        let mut sold = 0;
        if policies.sells(good) {
            let timing = Timing {
                catalog: prices.catalog,
                aspects: prices.aspects,
                march,
                pursuits: &self.pursuits,
            };
            let lacking = timing
                .reserved(&self.plan, reserved, good.item)
                .saturating_sub(self.wallet.funds().pack.count(good.item));
            sold = count.saturating_sub(lacking);
            self.wallet.earn(Account::Sales, prices.selling_price(good, sold));
        }
        // What is sold passes through the pack, so that the accounts show it come and go.
        self.wallet.add(good, count);
        if sold > 0 {
            self.wallet.take(good, sold);
        }
    }
}

/// A system to run once, which takes in goods by their policy.
pub fn receive(In((good, count)): In<(Good, u64)>, mut intake: Intake) {
    intake.receive(good, count);
}

pub(crate) fn bank(In(haul): In<Haul>, mut intake: Intake) {
    intake.wallet.earn(Account::Loot, haul.gold);
    haul.items.into_iter().for_each(|item| intake.receive(Good::plain(item), 1));
}
