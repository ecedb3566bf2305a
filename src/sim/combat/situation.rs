//! Reads the conditions of tactics and abilities against a fight as it stands.

use super::{AsFighter, Scene, Side, Source};
use crate::content::{Ability, EffectKind, Id, Move, Row, Test, When};

impl<F: AsFighter> Scene<'_, F> {
    /// The round that is under way or about to be, counted from 0.
    pub fn round(&self) -> u16 {
        self.expedition.fight().map_or(0, |fight| fight.round)
    }

    /// Whether a condition holds for the fighter in `seat`, whose move would go to `target`.
    pub fn holds(&self, seat: usize, target: usize, when: &When) -> bool {
        let (sides, side) = (self.sides, Side::of(seat));
        let any_foe = |test| sides.standing(side.other()).any(|foe| self.is_true_of(foe, test));
        match *when {
            When::Always => true,
            When::HitsBelow(share) => self.is_true_of(seat, Test::HitsBelow(share)),
            When::PowerAbove(share) => !self.is_true_of(seat, Test::PowerBelow(share)),
            When::FoesAtLeast(count) => sides.standing(side.other()).count() >= count.into(),
            When::Facing(kin) => any_foe(Test::Is(kin)),
            When::FacingBoss => any_foe(Test::Boss),
            When::Every(rounds) => self.round().is_multiple_of(rounds.get().into()),
            When::Me(test) => self.is_true_of(seat, test),
            When::Friend(test) => {
                sides.standing(side).any(|friend| friend != seat && self.is_true_of(friend, test))
            }
            When::Foe(test) => any_foe(test),
            When::Target(test) => self.is_true_of(target, test),
            When::All(ref all) => all.iter().all(|when| self.holds(seat, target, when)),
            When::Any(ref all) => all.iter().any(|when| self.holds(seat, target, when)),
            When::Not(ref when) => !self.holds(seat, target, when),
        }
    }

    /// Whether something is true of the fighter in a seat. Nothing is true of an empty one.
    pub fn is_true_of(&self, seat: usize, test: Test) -> bool {
        let Some(fighter) = self.sides.get(seat) else { return false };
        let (effects, creature) = (fighter.effects, fighter.seat.creature);
        match test {
            Test::HitsBelow(share) => fighter.hits.is_below(share),
            Test::PowerBelow(share) => fighter.pools.any_below(share),
            Test::Suffers(condition) => effects.has(condition),
            Test::Has(status) => effects.stacks(status) > 0,
            Test::Stacks(status, least) => effects.stacks(status) >= least,
            Test::Under(spell) => effects.end_of(Source::Spell(spell)).is_some(),
            Test::Wounded => effects.any(EffectKind::Wound),
            Test::WindingUp => fighter.tempo.winding.is_some(),
            Test::Readying(id) => fighter.tempo.winding.is_some_and(|held| held.ability == id),
            Test::Is(kin) => fighter.kin(self.catalog) == kin,
            Test::Named(id) => creature.is_some_and(|creature| creature.monster == id),
            Test::Boss => fighter.monster(self.catalog).is_some_and(|monster| monster.boss),
            Test::Caster => fighter.style.casts,
            Test::Behind => fighter.style.row == Row::Back,
            Test::Summoned => creature.is_some_and(|creature| creature.summoned),
            Test::WeakTo(element) => self.protection(seat, element) < 0,
            Test::Armoured => fighter.style.armoured,
        }
    }

    /// Why a fighter cannot use an ability on a target now, if they cannot.
    pub fn bar_to(&self, seat: usize, target: usize, id: Id<Ability>) -> Option<Bar> {
        let (ability, fighter) = (&self.catalog[id], self.sides.at(seat));
        let lacks = |&(status, price): &_| fighter.effects.stacks(status) < price;
        match fighter.tempo.wait_for(Move::Do(id), self.round()) {
            0 if ability.spends.as_ref().is_some_and(lacks) => Some(Bar::Unpaid),
            0 => (!self.holds(seat, target, &ability.needs)).then_some(Bar::Unmet),
            rounds => Some(Bar::Resting(rounds)),
        }
    }
}

/// What keeps an ability from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// It rests for so many rounds more.
    Resting(u16),
    /// Its user lacks the stacks that it spends.
    Unpaid,
    /// What it `needs` does not hold.
    Unmet,
}
