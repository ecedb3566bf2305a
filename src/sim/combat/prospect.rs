//! What a move would come to if the hero made it in the coming round.

use std::ops::Range;

use super::{
    AsFighter, Dose, FightRules, Fighter, HERO, Payload, Scene, Side, Usefulness, targets::in_scope,
};
use crate::{
    content::{Ability, Condition, Delivery, Effect, Element, Id, Kin, Spell, Target},
    rules::{ManeuverOdds, ResistanceOdds, percent},
    sim::magic::Cast,
};

/// Why a spell, or a part of one, does nothing to a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Immunity {
    /// It touches only this kin.
    Only(Kin),
    /// The target cannot suffer this condition.
    To(Condition),
}

/// How a spell or an ability would fare against one foe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// A blow or a bolt, with the odds of each outcome.
    Attack(ManeuverOdds),
    /// A spell, with the odds of the target's Resistance Roll.
    Resistance(ResistanceOdds),
    /// An ability that needs no roll.
    Sure,
    /// It would have no effect, for this reason.
    Nothing(Immunity),
}

/// The seats that a hostile spell reaches when it is aimed at one.
pub(super) fn reached(spell: &Spell, aimed: usize) -> Range<usize> {
    let all = spell.target == Target::AllFoes && !spell.is_bolt();
    if all { Side::of(aimed).seats() } else { aimed..aimed + 1 }
}

impl<F: AsFighter> Scene<'_, F> {
    /// Why nothing of a spell can touch a fighter, if that is so.
    pub fn immunity(&self, spell: &Spell, target: usize) -> Option<Immunity> {
        let other_kin = spell.only.filter(|&kin| self.sides.at(target).kin(self.catalog) != kin);
        other_kin.map(Immunity::Only).or_else(|| self.immunity_to_all(spell.effects.iter(), target))
    }

    pub(super) fn immunity_to_all<'e>(
        &self,
        mut effects: impl Iterator<Item = &'e Effect>,
        target: usize,
    ) -> Option<Immunity> {
        let immunity = |effect| self.sides.at(target).immunity_to(self.catalog, effect);
        let first = immunity(*effects.next()?)?;
        effects.all(|&effect| immunity(effect).is_some()).then_some(first)
    }

    /// The odds of a blow, or with a cast a bolt, from one seat at another.
    pub fn attack_odds(&self, seat: usize, target: usize, cast: Option<Cast>) -> ManeuverOdds {
        self.catalog.odds(self.attack_terms(seat, target, cast).total())
    }

    /// The odds of the target's Resistance Roll against a cast.
    pub fn resistance_odds(&self, target: usize, cast: Cast) -> ResistanceOdds {
        self.odds_against(target, cast.level(self.catalog))
    }

    fn odds_against(&self, target: usize, level: i32) -> ResistanceOdds {
        self.catalog.rules.resistance.odds(
            &self.catalog.rolls,
            self.sides.at(target).resistance(),
            level,
        )
    }

    /// Each who stands in an ability's scope, with how it would fare.
    pub fn ability_prospects(
        self,
        user: usize,
        aimed: usize,
        id: Id<Ability>,
    ) -> impl Iterator<Item = (usize, Prospect)> {
        let ability = &self.catalog[id];
        let strikes = matches!(ability.delivery, Delivery::Blow(_));
        let aimed = if strikes { self.within_reach(user, aimed) } else { Some(aimed) };
        let seats = aimed.into_iter().flat_map(move |aimed| in_scope(ability.scope, user, aimed));
        let open =
            move |&at: &usize| self.sides.is_standing(at) && (!strikes || self.reaches(user, at));
        seats.filter(open).map(move |at| {
            let prospect = match ability.delivery {
                Delivery::Sure => Prospect::Sure,
                Delivery::Blow(_) => Prospect::Attack(self.attack_odds(user, at, None)),
                Delivery::Resisted => {
                    Prospect::Resistance(self.odds_against(at, self.force_of(user, id)))
                }
            };
            (at, prospect)
        })
    }

    /// The doses of a payload, with its damage as it would land: on a target if there is one, and
    /// otherwise with what its maker always adds.
    pub fn foretell(self, payload: Payload, target: Option<usize>) -> impl Iterator<Item = Dose> {
        let takes = move |effect: &&Effect| {
            target.is_none_or(|at| self.sides.at(at).immunity_to(self.catalog, **effect).is_none())
        };
        payload.effects.iter().filter(takes).map(move |&listed| {
            let mut dose = payload.dose(listed);
            match (dose.effect, target) {
                (Effect::Damage(element, _) | Effect::Drain(element, _), _) => {
                    dose.amount = self.damage_from(payload.maker, target, element, dose.amount)
                }
                (Effect::Brand(..), _) => {
                    dose.amount = self.with_force(payload.maker, None, dose.amount)
                }
                (Effect::Wound(element, _), Some(at)) => {
                    dose.amount = self.past_protection(at, element, dose.amount)
                }
                (Effect::Inflict(_), Some(at)) => {
                    dose.duration = self.sides.at(at).endures(dose.duration)
                }
                _ => {}
            }
            dose
        })
    }

    /// What a plain hit with a fighter's weapon deals, before brands and techniques.
    pub fn blow_from(&self, seat: usize, target: Option<usize>) -> u64 {
        self.blow_at_power(seat, target, 100)
    }

    /// The same, for an ability that strikes at this percent of the weapon's damage.
    pub fn blow_at_power(&self, seat: usize, target: Option<usize>, power: u16) -> u64 {
        let (element, blow) = self.sides.at(seat).combat.blow;
        self.damage_from(seat, target, element, percent(blow, power))
    }

    fn damage_from(
        &self,
        maker: usize,
        target: Option<usize>,
        element: Element,
        amount: u64,
    ) -> u64 {
        let forced = self.with_force(maker, target, amount);
        target.map_or(forced, |at| self.past_protection(at, element, forced))
    }
}

/// The odds of the hero's own moves.
#[derive(Clone, Copy)]
pub struct Prospects<'a> {
    pub(crate) judge: Usefulness<'a, Fighter<'a>>,
    pub(crate) rules: &'a FightRules,
}

impl Prospects<'_> {
    /// Each foe that the spell would go to if it were ordered, with how it would fare.
    pub fn prospects(self, cast: Cast) -> impl Iterator<Item = (usize, Prospect)> {
        let scene = self.judge.scene;
        let spell = &scene.catalog[cast.spell];
        let quarry = scene.quarry().filter(|_| spell.is_hostile());
        let aimed = quarry.and_then(|quarry| self.judge.aim(HERO, quarry, cast.spell, true));
        let reached = aimed.map_or(0..0, |aimed| reached(spell, aimed));
        reached.filter(move |&foe| scene.sides.is_standing(foe)).map(move |foe| {
            let prospect = match scene.immunity(spell, foe) {
                Some(immunity) => Prospect::Nothing(immunity),
                None if spell.is_bolt() => {
                    Prospect::Attack(scene.attack_odds(HERO, foe, Some(cast)))
                }
                None => Prospect::Resistance(scene.resistance_odds(foe, cast)),
            };
            (foe, prospect)
        })
    }

    /// The chance that the hero's next weapon blow lands, with any sweep of the guard counted in.
    pub fn chance_to_strike(&self, target: usize) -> f64 {
        let scene = self.judge.scene;
        let modifier = scene.attack_terms(HERO, target, None).total();
        let lands = |added: i32| scene.catalog.odds(modifier + added).success();
        let sweeps =
            self.rules.values().flat_map(|rule| rule.sweeps(scene.catalog, scene.sides.at(target)));
        sweeps.rfold(lands(0), |otherwise, (chance, added)| {
            chance * lands(added) + (1.0 - chance) * otherwise
        })
    }
}
