//! Haggling: an opposed roll, once a restock, for a share of a merchant's spread.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Deed, District, Haggling, Id, Merchant},
    rules::{Millis, d20},
    sim::*,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bargain {
    /// Percent of the spread.
    pub share: u8,
    pub restock: Millis,
}

impl Hero<'_> {
    /// With a foreigner it is capped by the language.
    pub fn haggling_value(&self, rules: &Haggling, merchant: Id<Merchant>) -> i32 {
        let cap = self.catalog[merchant]
            .language
            .map(|language| self.technique(language) * i32::from(rules.language_times));
        self.value(rules.skill).min(cap.unwrap_or(i32::MAX))
    }

    /// The bargain that holds until the merchant restocks, won or not.
    pub fn bargain_with(&self, merchant: Id<Merchant>) -> Option<Bargain> {
        self.hall.bargains.get(&merchant).copied().filter(|bargain| bargain.restock > self.now)
    }

    /// The best share that is held in a district's shop, or with anyone.
    pub(crate) fn best_bargain(&self, district: Option<Id<District>>) -> u8 {
        let here = |&&merchant: &&Id<Merchant>| {
            district.is_none_or(|district| self.catalog[merchant].district == district)
        };
        let held = self
            .hall
            .bargains
            .keys()
            .filter(here)
            .filter_map(|&merchant| self.bargain_with(merchant));
        held.map(|bargain| bargain.share.min(100)).max().unwrap_or(0)
    }

    pub(super) fn may_haggle(&self, merchant: Id<Merchant>) -> Verdict {
        self.may_enter(self.catalog[merchant].district)?;
        self.bargain_with(merchant)
            .map_or(Ok(()), |bargain| Err(Refusal::NotYet(bargain.restock - self.now)))
    }

    pub(super) fn haggle(&mut self, rules: &Haggling, id: Id<Merchant>) {
        let (merchant, ours, theirs) = (&self.catalog[id], self.d20(), self.d20());
        let margin =
            d20::margin((self.haggling_value(rules, id), ours), (merchant.value.into(), theirs));
        let (share, restock) =
            (rules.share_at(margin), self.hours_on(rules.restock_hours.get().into()));
        self.hall.bargains.insert(id, Bargain { share, restock });
        if margin >= rules.gift_from.into() {
            self.receive(Good::plain(merchant.gift.0), merchant.gift.1.into());
        }
        let won = share > 0;
        if won {
            self.record.add(Deed::BargainsWon, 1);
        }
        let volleys = vec![Volley::single(true, ours, won), Volley::single(false, theirs, !won)];
        self.journal.last_throw =
            Some(Throw { at: self.now, cause: Cause::Haggling(id), volleys, won, gold: 0 });
    }
}
