//! What a spell would come to if the hero cast it in the coming round.

use crate::{
    content::{Condition, Effect, Element, Kin, Spell, Target},
    rules::{ManeuverOdds, ResistanceOdds},
    sim::*,
};

/// Why a spell, or a part of one, does nothing to a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Immunity {
    /// It touches only this kin.
    Only(Kin),
    To(Condition),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    Attack(ManeuverOdds),
    Resistance(ResistanceOdds),
    Nothing(Immunity),
}

impl Hero<'_> {
    /// Why nothing of a spell can touch a fighter, if that is so.
    pub fn immunity(&self, spell: &Spell, target: usize) -> Option<Immunity> {
        let fighter = &self.fighters[target];
        let other_kin = spell.only.filter(|&kin| fighter.kin(self.catalog) != kin);
        other_kin.map(Immunity::Only).or_else(|| self.immunity_to_all(spell.effects.iter(), target))
    }

    pub(super) fn immunity_to_all<'e>(
        &self,
        mut effects: impl Iterator<Item = &'e Effect>,
        target: usize,
    ) -> Option<Immunity> {
        let immunity = |effect| self.fighters[target].immunity_to(self.catalog, effect);
        let first = immunity(*effects.next()?)?;
        effects.all(|&effect| immunity(effect).is_some()).then_some(first)
    }

    /// The seats that a hostile spell reaches when it is aimed at one.
    pub(super) fn reached(spell: &Spell, aimed: usize) -> std::ops::Range<usize> {
        let all = spell.target == Target::AllFoes && !spell.is_bolt();
        if all { Side::of(aimed).seats() } else { aimed..aimed + 1 }
    }

    /// Each foe that the spell would go to if it were ordered, with how it would fare.
    pub fn prospects(&self, cast: Cast) -> impl Iterator<Item = (usize, Prospect)> {
        let spell = &self.catalog[cast.spell];
        let quarry = self.quarry().filter(|_| spell.is_hostile());
        let aimed = quarry.and_then(|quarry| self.aim(HERO, quarry, cast.spell, true));
        let reached = aimed.map_or(0..0, |aimed| Self::reached(spell, aimed));
        reached.filter(|&foe| self.fighters[foe].is_standing()).map(move |foe| {
            let prospect = match self.immunity(spell, foe) {
                Some(immunity) => Prospect::Nothing(immunity),
                None if spell.is_bolt() => {
                    Prospect::Attack(self.attack_odds(HERO, foe, Some(cast)))
                }
                None => Prospect::Resistance(self.resistance_odds(foe, cast)),
            };
            (foe, prospect)
        })
    }

    pub fn attack_odds(&self, seat: usize, target: usize, cast: Option<Cast>) -> ManeuverOdds {
        self.catalog.odds(self.attack_terms(seat, target, cast).total())
    }

    /// The doses of a payload, with its damage as it would land: on a target if there is one, and
    /// otherwise with what its maker always adds.
    pub fn foretell(&self, payload: Payload, target: Option<usize>) -> impl Iterator<Item = Dose> {
        let takes = move |effect: &&Effect| {
            target.is_none_or(|at| self.fighters[at].immunity_to(self.catalog, **effect).is_none())
        };
        payload.effects.iter().filter(takes).map(move |&listed| {
            let mut dose = payload.dose(listed);
            match (dose.effect, target) {
                (Effect::Damage(element, _) | Effect::Drain(element, _), _) => {
                    dose.amount = self.damage_from(payload.maker, target, element, dose.amount);
                }
                (Effect::Brand(..), _) => {
                    dose.amount = self.with_force(payload.maker, None, dose.amount)
                }
                (Effect::Wound(element, _), Some(at)) => {
                    dose.amount = self.past_protection(at, element, dose.amount);
                }
                (Effect::Inflict(_), Some(at)) => {
                    dose.duration = self.fighters[at].endures(dose.duration)
                }
                _ => {}
            }
            dose
        })
    }

    /// What a plain hit with a fighter's weapon deals, before brands and techniques.
    pub fn blow_from(&self, seat: usize, target: Option<usize>) -> u64 {
        let (element, blow) = self.fighters[seat].prowess.blow;
        self.damage_from(seat, target, element, blow)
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
