//! The components that the hero, allies and monsters share.

use std::ops::Range;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Catalog, Condition, Effect, Id, Kin, MOST_FOES, Monster},
    rules::{Millis, Pool, eased},
    sim::*,
};

const MOST_ALLIES: usize = 2;
/// The hero's seat.
pub const HERO: usize = 0;
pub const SEATS: usize = 1 + MOST_ALLIES + MOST_FOES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Hero,
    Foes,
}

impl Side {
    pub fn of(seat: usize) -> Self {
        if seat <= MOST_ALLIES { Self::Hero } else { Self::Foes }
    }

    pub fn other(self) -> Self {
        if self == Self::Hero { Self::Foes } else { Self::Hero }
    }

    pub fn seats(self) -> Range<usize> {
        if self == Self::Hero { HERO..MOST_ALLIES + 1 } else { MOST_ALLIES + 1..SEATS }
    }
}

/// Seats are spawned once and refilled, so a fight allocates nothing and their order breaks ties.
#[derive(Debug, Component)]
pub struct Seat {
    pub index: usize,
    pub creature: Option<Creature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub monster: Id<Monster>,
    /// Its attack, Will and casting skill.
    pub skill: i16,
    pub level: u16,
    /// It leaves nothing when it falls.
    pub summoned: bool,
}

#[derive(Clone, Copy, Debug, Default, Component, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hits(pub Pool);

/// One seat's components.
pub struct Fighter<'a> {
    pub seat: &'a mut Seat,
    pub hits: &'a mut Hits,
    pub pools: &'a mut PowerPools,
    pub effects: &'a mut Effects,
    pub prowess: &'a mut Prowess,
}

pub(in crate::sim) fn mend_hits(
    hero: Single<(&mut Hits, &mut Round, &Derived, &Clock, &Rulebook)>,
) {
    let (mut hits, mut round, derived, clock, content) = hero.into_inner();
    let before = hits.current();
    hits.regenerate(derived.mending_rate, clock.elapsed, content.rules.calendar.hour());
    round.mended += u64::from(hits.current() - before);
}

impl Fighter<'_> {
    pub fn is_present(&self) -> bool {
        self.seat.index == HERO || self.seat.creature.is_some()
    }

    pub fn is_standing(&self) -> bool {
        !self.hits.is_empty()
    }

    pub fn who(&self) -> Who {
        Who { seat: self.seat.index, monster: self.seat.creature.map(|creature| creature.monster) }
    }

    pub fn monster<'c>(&self, catalog: &'c Catalog) -> Option<&'c Monster> {
        self.seat.creature.map(|creature| &catalog[creature.monster])
    }

    pub fn kin(&self, catalog: &Catalog) -> Kin {
        self.monster(catalog).map_or(Kin::Folk, |monster| monster.kin)
    }

    pub fn is_immune(&self, catalog: &Catalog, condition: Condition) -> bool {
        self.monster(catalog).is_some_and(|monster| monster.immune.contains(&condition))
    }

    pub(super) fn immunity_to(&self, catalog: &Catalog, effect: Effect) -> Option<Immunity> {
        let Effect::Inflict(condition) = effect else { return None };
        self.is_immune(catalog, condition).then_some(Immunity::To(condition))
    }

    /// How long a condition that is meant to last so long holds this fighter.
    pub(super) fn endures(&self, duration: Millis) -> Millis {
        eased(duration, self.aspect(Aspect::Resolve))
    }

    #[inline]
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        self.prowess.standing.get(aspect) + self.effects.total(aspect)
    }

    pub(crate) fn take_seat(&mut self, catalog: &Catalog, creature: Creature) {
        self.vacate();
        self.seat.creature = Some(creature);
        self.measure_creature(catalog);
        let (base, a_level) = catalog.rules.combat.monster_pp;
        let power = Pool::full(u32::from(base) + u32::from(a_level) * u32::from(creature.level));
        self.pools.values_mut().for_each(|pool| *pool = power);
        self.hits.0 = Pool::full(self.prowess.hits);
    }

    pub(crate) fn vacate(&mut self) {
        self.seat.creature = None;
        self.hits.0 = Pool::default();
        self.effects.clear();
    }
}

impl Hero<'_> {
    /// The seats of those on a side who still stand.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = usize> + Clone {
        side.seats().filter(|&seat| self.fighters[seat].is_standing())
    }

    pub(crate) fn free_seat(&self, side: Side) -> Option<usize> {
        side.seats().find(|&seat| seat != HERO && !self.fighters[seat].is_standing())
    }
}
