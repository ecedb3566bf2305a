//! A fight as it stands, and what a blow struck in it would come to.

use super::{AsFighter, Expedition, Side, Sides, Term, Terms};
use crate::{
    content::{Ability, Aspect, Catalog, EffectKind, Element, Id},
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
        terms.0[Term::Evasion] = -defender.aspect(Aspect::Evasion);
        if self.is_covered(target) {
            terms.0[Term::Cover] = -i32::from(self.catalog.rules.combat.cover);
        }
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
        let fighter = self.sides.at(seat);
        (fighter.aspect(Aspect::Protection(element)) + fighter.aspect(Aspect::Absorption))
            .min(self.catalog.rules.combat.most_protection.into())
    }

    /// The percent of an ability that gets past a target's bracing. Only a wind-up can be braced against.
    pub fn past_brace(&self, ability: Id<Ability>, target: usize) -> u8 {
        let ability = &self.catalog[ability];
        let braced = ability.wind_up.is_some() && ability.scope.is_hostile();
        let brace = if braced { self.sides.at(target).aspect(Aspect::Brace) } else { 0 };
        (100 - brace.clamp(0, 100)) as u8
    }

    /// The number that a resisted ability's targets roll against.
    pub fn force_of(&self, seat: usize, ability: Id<Ability>) -> i32 {
        let user = self.sides.at(seat);
        let force = user.style.bonus(self.catalog[ability].skill) + user.combat.level;
        self.catalog.rules.resistance.spell_level(0, force + user.aspect(Aspect::Casting))
    }

    pub(super) fn past_protection(&self, target: usize, element: Element, amount: u64) -> u64 {
        raised(amount, -self.protection(target, element)).max(1)
    }
}
