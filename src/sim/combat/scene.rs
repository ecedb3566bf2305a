//! A fight as it stands, and what a blow struck in it would come to.

use super::{AsFighter, Expedition, Side, Sides, Term, Terms};
use crate::{
    content::{Aspect, Catalog, EffectKind, Element},
    rules::raised,
    sim::magic::Cast,
};

/// The fighters and the delve that they are in, to read.
pub struct Scene<'a, F> {
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// Every fighter, indexed by seat.
    pub sides: &'a Sides<F>,
    /// The delve under way, if any.
    pub expedition: &'a Expedition,
}

impl<F> Copy for Scene<'_, F> {}
impl<F> Clone for Scene<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: AsFighter> Scene<'_, F> {
    /// The foe whom the hero's side attacks: the weakest of those who are still a danger.
    pub fn quarry(&self) -> Option<usize> {
        let conditions = &self.catalog.rules.combat.conditions;
        self.sides.standing(Side::Foes).min_by_key(|&seat| {
            let foe = self.sides.at(seat);
            let spared = foe
                .effects
                .conditions()
                .any(|held| conditions[held].ends_when_hurt || conditions[held].turns >= 100);
            (spared, foe.hits.current())
        })
    }

    /// A fighter's bonus with its weapon, and the number of stats in it.
    pub fn weapon_bonus(&self, seat: usize) -> (i32, usize) {
        let fighter = self.sides.at(seat);
        (fighter.combat.weapon.0 + fighter.aspect(Aspect::Attack), fighter.combat.weapon.1)
    }

    /// The terms of a weapon blow, or with a cast of a bolt.
    pub fn attack_terms(&self, seat: usize, target: usize, cast: Option<Cast>) -> Terms {
        let (aim, aspect) = match cast {
            Some(cast) => (cast.aim, Aspect::Casting),
            None => (self.weapon_bonus(seat), Aspect::Attack),
        };
        let mut terms = self.terms_against(aim, target);
        terms.0[Term::Modifiers] = self.sides.at(seat).aspect(aspect);
        terms.0[Term::Skill] -= terms.0[Term::Modifiers];
        terms
    }

    /// What is added to the roll of an attack with this bonus and number of stats.
    pub fn attack_modifier(&self, aim: (i32, usize), target: usize) -> i32 {
        self.terms_against(aim, target).total()
    }

    fn terms_against(&self, (bonus, stats): (i32, usize), target: usize) -> Terms {
        let (defender, mut terms) = (self.sides.at(target), Terms::default());
        terms.0[Term::Skill] = bonus;
        terms.0[Term::Defence] = -defender.own_defence(stats);
        terms.0[Term::Guard] = -defender.guard(self.catalog);
        if self.sides.standing(Side::of(target).other()).nth(1).is_some() {
            terms.0[Term::Parry] = -defender.aspect(Aspect::Parry);
        }
        terms
    }

    /// Damage with what its maker adds: always, and against a target as the fight now stands.
    pub(super) fn with_force(&self, maker: usize, target: Option<usize>, amount: u64) -> u64 {
        let attacker = self.sides.at(maker);
        let target = match target {
            None => return raised(amount, attacker.aspect(Aspect::Damage)),
            Some(target) if target == maker => return amount,
            Some(target) => target,
        };
        let opening = self.expedition.fight().filter(|fight| fight.round == 0);
        let off_guard = opening.is_some_and(|fight| fight.surprised == Some(Side::of(target)))
            || self.sides.at(target).effects.any(EffectKind::Inflict);
        let when = |applies, aspect| if applies { attacker.aspect(aspect) } else { 0 };
        let added = attacker.aspect(Aspect::Damage)
            + when(opening.is_some(), Aspect::Charge)
            + when(attacker.hits.is_below(50), Aspect::Fury)
            + when(off_guard, Aspect::Opportunism);
        raised(amount, added)
    }

    /// The percent by which a fighter lessens one kind of damage.
    pub fn protection(&self, seat: usize, element: Element) -> i32 {
        self.sides
            .at(seat)
            .aspect(Aspect::Protection(element))
            .min(self.catalog.rules.combat.most_protection.into())
    }

    pub(super) fn past_protection(&self, target: usize, element: Element, amount: u64) -> u64 {
        raised(amount, -self.protection(target, element)).max(1)
    }
}
