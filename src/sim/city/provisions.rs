//! Eating, drinking and reading scrolls outside a fight.

use std::ops::Bound;

use crate::{
    content::{Id, Item},
    sim::*,
};

impl Hero<'_> {
    pub(crate) fn may_use(&self, good: Good) -> Verdict {
        let item = &self.catalog[good.item];
        require(item.is_consumable(), Refusal::Unavailable)?;
        self.holds(good, 1)?;
        require(
            item.spell().is_none_or(|spell| !self.catalog[spell].is_hostile()),
            Refusal::NeedsFoe,
        )?;
        require(self.fight().is_none(), Refusal::NotInFight)?;
        let renews = self.catalog.effects_of(good.item).iter().any(|effect| effect.lasts());
        require(renews || self.is_wanted(good.item), Refusal::NoEffect)
    }

    fn is_wanted(&self, item: Id<Item>) -> bool {
        match self.catalog[item].spell() {
            Some(spell) => {
                !self.catalog[spell].is_hostile() && self.spell_does_good(HERO, HERO, spell)
            }
            None => self.item_does_good(item),
        }
    }

    pub(crate) fn use_at_will(&mut self, good: Good) {
        let Some(spell) = self.catalog[good.item].spell() else {
            self.pack.take(good, 1);
            self.deliver(self.item_payload(good), HERO);
            return;
        };
        let maneuver = self.activate(good.item);
        if maneuver.outcome.succeeded() {
            self.deliver(self.spell_payload(HERO, self.device_cast(good.item, spell)), HERO);
        }
        self.report(self.attempt(Trial::Device(good.item), maneuver));
    }

    pub(crate) fn consume_plainest(&mut self, item: Id<Item>) {
        let plainest = self.pack.stacks(item).next();
        if let Some((good, _)) = plainest {
            self.use_at_will(good);
        }
    }

    /// Whether the step under way can do without one.
    fn can_spare(&self, item: Id<Item>) -> bool {
        let step = self.plan.current().map_or(&[][..], std::slice::from_ref);
        self.pack.count(item) > self.needed_by(step, item)
    }

    pub(crate) fn use_provisions(&mut self) {
        let mut after = Bound::Unbounded;
        while let Some(&item) =
            self.pack.provisions.range((after, Bound::Unbounded)).find(|&&item| {
                self.suits_the_work(self.catalog.effects_of(item))
                    && self.is_wanted(item)
                    && self.can_spare(item)
            })
        {
            self.consume_plainest(item);
            after = Bound::Excluded(item);
        }
    }
}
