//! Prices. Selling always pays less than buying costs.

use crate::{
    content::{Aspect, Id, Item},
    rules::{eased, percent},
    sim::*,
};

impl Hero<'_> {
    /// In hundredths of a gold piece, so that cheap goods keep their fractions until a sale.
    fn worth(&self, good: Good) -> u64 {
        let item = &self.catalog[good.item];
        let listed = u64::from(self.catalog[item.grade].gold) * u64::from(item.worth);
        percent(listed, self.catalog.rules.quality.0[good.quality].worth)
    }

    fn market_aspect(&self, aspect: Aspect) -> i32 {
        self.aspect(aspect) + self.by_night(&[aspect])
    }

    /// What one costs in its shop.
    pub fn buying_price(&self, item: Id<Item>) -> u64 {
        let trade = &self.catalog.rules.trade;
        let share = eased(trade.asking.into(), self.market_aspect(Aspect::Buying))
            .max(trade.least_asking.into());
        self.worth(Good::plain(item)).saturating_mul(share).div_ceil(10_000).max(1)
    }

    /// What so many fetch together.
    pub fn selling_price(&self, good: Good, count: u64) -> u64 {
        let share = (100 + self.market_aspect(Aspect::Selling))
            .min(self.catalog.rules.trade.most_offered.into());
        let hundredths = u128::from(percent(self.worth(good), share)) * u128::from(count);
        (hundredths / 100).try_into().unwrap_or(u64::MAX)
    }

    pub(crate) fn may_buy(&self, item: Id<Item>, count: u64) -> Verdict {
        self.may_enter(self.catalog[item].shop.ok_or(Refusal::Unavailable)?)?;
        let price = self.buying_price(item).checked_mul(count.max(1));
        self.affords(price.ok_or(Refusal::Gold(u64::MAX))?)
            .and(require(count > 0, Refusal::Unavailable))
    }

    pub(crate) fn buy(&mut self, item: Id<Item>, count: u64) {
        self.pack.gold -= self.buying_price(item) * count;
        self.pack.add(Good::plain(item), count);
    }

    pub(crate) fn sell(&mut self, good: Good, count: u64) {
        self.pack.take(good, count);
        self.earn(self.selling_price(good, count));
    }
}
