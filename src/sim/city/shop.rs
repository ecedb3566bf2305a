//! Prices. Selling always pays less than buying costs, and of two discounts the better applies.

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
        let (asking, least) = (u64::from(trade.asking), u64::from(trade.least_asking));
        let bargain = self.catalog[item].shop.map_or(0, |shop| self.best_bargain(Some(shop)));
        let haggled =
            (bargain > 0).then(|| asking - percent(asking.saturating_sub(least), bargain));
        let share = eased(asking, self.market_aspect(Aspect::Buying))
            .min(haggled.unwrap_or(u64::MAX))
            .max(least);
        self.worth(Good::plain(item)).saturating_mul(share).div_ceil(10_000).max(1)
    }

    /// What so many fetch together.
    pub fn selling_price(&self, good: Good, count: u64) -> u64 {
        let most = i32::from(self.catalog.rules.trade.most_offered);
        let haggled = Some(self.best_bargain(None))
            .filter(|&share| share > 0)
            .map(|share| (most - 100) * i32::from(share) / 100);
        let share =
            (100 + self.market_aspect(Aspect::Selling).max(haggled.unwrap_or(i32::MIN))).min(most);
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
        self.spend(Account::Purchases, self.buying_price(item) * count);
        self.pack.add(Good::plain(item), count);
    }

    pub(crate) fn sell(&mut self, good: Good, count: u64) {
        self.pack.take(good, count);
        self.earn(Account::Sales, self.selling_price(good, count));
    }
}
