//! PP pools, and their regeneration.

use bevy::prelude::*;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::Aspect,
    rules::{Pool, Realm, percent, raised},
    sim::*,
};

/// A realm in which a fighter has no list or item has a pool of nothing.
#[derive(Clone, Copy, Debug, Default, Component, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PowerPools(pub EnumMap<Realm, Pool>);

impl PowerPools {
    pub fn are_full(&self) -> bool {
        self.values().all(Pool::is_full)
    }

    pub fn any_below(&self, share: u8) -> bool {
        self.values().any(|pool| pool.is_below(share))
    }

    pub fn held(&self) -> impl Iterator<Item = (Realm, &Pool)> {
        self.iter().filter(|(_, pool)| pool.max() > 0)
    }
}

pub(in crate::sim) fn regenerate_power(
    hero: Single<(&mut PowerPools, &Derived, &Clock, &Rulebook)>,
) {
    let (mut pools, derived, clock, content) = hero.into_inner();
    for (realm, pool) in pools.iter_mut() {
        pool.regenerate(derived.power_rates[realm], clock.elapsed, content.rules.calendar.hour());
    }
}

impl Hero<'_> {
    pub(crate) fn size_power_pools(&mut self) {
        let (catalog, class) = (self.catalog, self.class());
        for &realm in Realm::VARIANTS {
            let lists = catalog.lists.iter().filter(|(_, list)| list.realm == realm);
            let castable = || lists.clone().map(|(list, _)| self.castable(list));
            let has_item =
                self.derived.charged.iter().any(|&(_, spell, _)| catalog.realm_of(spell) == realm);
            let size = if has_item || castable().any(|rank| rank > 0) {
                let stat_bonus = self.stat_bonus(catalog.rules.realms[realm].stat);
                catalog.rules.power.pool_size(
                    class.base_pp,
                    class.pp_multiplier,
                    stat_bonus,
                    castable(),
                ) + u32::from(self.scriptorium.points[realm])
            } else {
                0
            };
            // A pool that a wand brings starts empty, or putting it down and up would refill it.
            let pool = &mut self.body_mut().pools[realm];
            let borrowed = has_item && pool.max() == 0;
            pool.resize(size);
            if borrowed {
                pool.lose(size.into());
            }
        }
    }

    /// Millionths of a pool regained each game hour when not meditating.
    pub fn regeneration_rate(&self) -> u64 {
        let rules = &self.catalog.rules;
        rules.power.regeneration_rate(
            self.skill_bonus(rules.skills.meditation),
            self.aspect(Aspect::Regeneration),
        )
    }

    /// The same for one realm, which is slower without its book.
    pub fn renewal_rate(&self, realm: Realm) -> u64 {
        percent(self.regeneration_rate(), self.renewal_share(realm))
    }

    /// Millionths of the hero's hits regained each game hour when not at rest.
    pub fn mending_rate(&self) -> u64 {
        raised(
            u64::from(self.catalog.rules.recovery.mending.get()) * 10_000,
            self.aspect(Aspect::Mending),
        )
    }

    pub(crate) fn set_recovery_rates(&mut self) {
        let (rules, action) = (&self.catalog.rules, self.doing.action);
        let times = |applies, factor: std::num::NonZeroU8| {
            if applies { u64::from(factor.get()) } else { 1 }
        };
        // A full pool stays full until the next event, so its rate is not worth working out.
        if !self.body().pools.are_full() {
            let power =
                self.regeneration_rate() * times(action.is_meditation(), rules.power.meditating);
            self.derived.power_rates =
                EnumMap::from_fn(|realm| percent(power, self.renewal_share(realm)));
        }
        if !self.body().hits.is_full() {
            self.derived.mending_rate =
                self.mending_rate() * times(action.is_restful(), rules.recovery.resting);
        }
    }
}
