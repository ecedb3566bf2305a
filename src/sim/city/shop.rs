//! Prices. Selling always pays less than buying costs, and of two discounts the better applies.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Component, In, Res, Single},
};

use super::{Account, Good, Wallet};
use crate::{
    content::{Aspect, Catalog, Content, District, Id, Item},
    rules::{Millis, eased, percent},
    sim::{
        character::{AspectData, Aspects},
        engine::{Calendar, Clock},
    },
};

/// The better prices that plugins have won.
#[derive(Debug, Default, Component)]
pub struct Bargains(pub Vec<ShopDiscount>);

/// It covers one district's shop, and whatever the hero sells.
#[derive(Debug)]
pub struct ShopDiscount {
    /// Whose shops give it.
    pub district: Id<District>,
    /// Percent of the merchant's spread.
    pub share: u8,
    /// When it lapses, by the game clock.
    pub until: Millis,
}

/// What goods cost the hero, and fetch.
#[derive(Clone, Copy)]
pub struct Prices<'a> {
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// The game clock's time.
    pub now: Millis,
    /// The sums of gear, perks, medals and effects.
    pub aspects: Aspects<'a>,
    /// The discounts that have been won.
    pub bargains: &'a Bargains,
}

impl Prices<'_> {
    /// In hundredths of a gold piece, so that cheap goods keep their fractions until a sale.
    fn worth(&self, good: Good) -> u64 {
        let item = &self.catalog[good.item];
        let listed = u64::from(self.catalog[item.grade].gold) * u64::from(item.worth);
        percent(listed, self.catalog.rules.quality.0[good.quality].worth)
    }

    fn market_aspect(&self, aspect: Aspect) -> i32 {
        self.aspects.of(aspect) + Calendar::new(self.catalog, self.now).by_night(&[aspect])
    }

    /// The best share that is held in a district's shop, or with anyone.
    fn best_bargain(&self, district: Option<Id<District>>) -> u8 {
        let held = self.bargains.0.iter().filter(|each| {
            each.until > self.now && district.is_none_or(|district| each.district == district)
        });
        held.map(|bargain| bargain.share.min(100)).max().unwrap_or(0)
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
}

/// Reads all that the hero's [`Prices`] depend on.
#[derive(SystemParam)]
pub struct ReadPrices<'w, 's> {
    content: Res<'w, Content>,
    clock: Res<'w, Clock>,
    hero: Single<'w, 's, (AspectData<'static>, &'static Bargains)>,
}

impl ReadPrices<'_, '_> {
    /// Borrows the view for this run of the system.
    pub fn get(&self) -> Prices<'_> {
        Prices {
            catalog: &self.content,
            now: self.clock.now,
            aspects: self.hero.0.into(),
            bargains: self.hero.1,
        }
    }
}

pub(super) fn buy(In((item, count)): In<(Id<Item>, u64)>, prices: ReadPrices, mut wallet: Wallet) {
    wallet.spend(Account::Purchases, prices.get().buying_price(item) * count);
    wallet.add(Good::plain(item), count);
}

pub(super) fn sell(In((good, count)): In<(Good, u64)>, prices: ReadPrices, mut wallet: Wallet) {
    wallet.take(good, count);
    wallet.earn(Account::Sales, prices.get().selling_price(good, count));
}
