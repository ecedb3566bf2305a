//! Follows a fighter's tactics to an act.

use super::{Act, AsFighter, HERO, Scene, Side, Tactics, Usefulness};
use crate::{
    content::{Effect, Id, Item, Move, Role, Spell, When},
    sim::{
        city::Policies,
        magic::{Cast, Kit, Repertoire, Spellbook},
        skills::Skills,
    },
};

/// All that a choice of act may depend on. The rest, after `judge`, is the hero's.
pub(super) struct Tactician<'a, F> {
    pub judge: Usefulness<'a, F>,
    pub skills: Skills<'a>,
    pub kit: Kit<'a>,
    pub tactics: &'a Tactics,
    pub repertoire: &'a Repertoire,
    pub policies: &'a Policies,
}

/// Why a move was passed over.
#[derive(PartialEq)]
enum Pass {
    Useless,
    NoPower,
}

type Choice = Result<Act, Pass>;

impl<F: AsFighter> Tactician<'_, F> {
    /// Also tells whether a spell was wanted and the PP was lacking.
    pub fn choose(&self, seat: usize, target: usize, overrule: Option<Move>) -> (Act, bool) {
        if let Some(Ok(chosen)) = overrule.map(|order| self.consider(seat, target, order, true)) {
            return (chosen, false);
        }
        let Scene { catalog, sides, .. } = self.judge.scene;
        let tactics =
            sides.at(seat).monster(catalog).map_or(&self.tactics.0, |monster| &monster.tactics);
        let mut dry = false;
        let mut open = tactics.iter().filter(|&&(when, _)| self.applies(seat, when));
        let chosen = open.find_map(|&(_, order)| {
            self.consider(seat, target, order, false)
                .inspect_err(|pass| dry |= *pass == Pass::NoPower)
                .ok()
        });
        let chosen = chosen.unwrap_or(Act::Strike(target));
        (chosen, dry && chosen.casting().is_none())
    }

    fn spellbook(&self) -> Spellbook<'_> {
        Spellbook { skills: self.skills, body: self.judge.scene.sides.at(HERO) }
    }

    fn applies(&self, seat: usize, when: When) -> bool {
        let Scene { catalog, sides, expedition } = self.judge.scene;
        let mut foes = sides.standing(Side::of(seat).other()).map(|foe| sides.at(foe));
        match when {
            When::Always => true,
            When::HitsBelow(share) => sides.at(seat).hits.is_below(share),
            When::PowerAbove(share) => !sides.at(seat).pools.any_below(share),
            When::FoesAtLeast(count) => foes.count() >= count.into(),
            When::Facing(kin) => foes.any(|foe| foe.kin(catalog) == kin),
            When::FacingBoss => {
                foes.any(|foe| foe.monster(catalog).is_some_and(|monster| monster.boss))
            }
            When::Every(rounds) => {
                expedition.fight().is_some_and(|fight| fight.round % u16::from(rounds.get()) == 0)
            }
        }
    }

    /// `insisted` is the player's own order, which is followed even if it looks useless.
    fn consider(&self, seat: usize, target: usize, order: Move, insisted: bool) -> Choice {
        let Scene { catalog, sides, .. } = self.judge.scene;
        match order {
            Move::Strike => Ok(Act::Strike(target)),
            Move::Cast(spell) => {
                let at = self
                    .judge
                    .aim(seat, target, spell, insisted)
                    .filter(|_| seat != HERO || self.skills.knows(spell))
                    .ok_or(Pass::Useless)?;
                let (caster, is_hero) = (sides.at(seat), seat == HERO);
                let cost = if is_hero {
                    self.spellbook().spell_cost(spell)
                } else {
                    catalog[spell].number.into()
                };
                if caster.pools[catalog.realm_of(spell)].current() < cost {
                    return Err(Pass::NoPower);
                }
                let cast = if is_hero {
                    self.spellbook().cast(spell)
                } else {
                    Cast::by(catalog, caster, spell)
                };
                Ok(Act::cast(catalog, cast, None, at))
            }
            _ if seat != HERO => Err(Pass::Useless),
            Move::Flee => Ok(Act::Flee),
            Move::Use(item) => self.consider_item(target, item, insisted),
            // With no seat free, there is no need to weigh each summons.
            Move::Best(Role::Summon) if sides.free_seat(Side::Hero).is_none() => Err(Pass::Useless),
            Move::Best(role) => self
                .best_spell(target, role)
                .or_else(|pass| self.best_item(target, role).ok_or(pass)),
        }
    }

    fn consider_item(&self, target: usize, item: Id<Item>, insisted: bool) -> Choice {
        let catalog = self.skills.catalog;
        self.kit.has_ready(item).map_err(|_| Pass::Useless)?;
        let chosen = match catalog[item].spell() {
            Some(spell) => self.judge.aim(HERO, target, spell, insisted).map(|at| {
                Act::cast(catalog, self.spellbook().device_cast(item, spell), Some(item), at)
            }),
            None => (insisted || self.judge.item_does_good(item)).then_some(Act::Consume(item)),
        };
        chosen.ok_or(Pass::Useless)
    }

    fn best_spell(&self, target: usize, role: Role) -> Choice {
        let (mut best, mut pass, spellbook) =
            (None::<(u64, Id<Spell>, usize)>, Pass::Useless, self.spellbook());
        for known in &self.repertoire[role] {
            let bar = best.map_or(0, |(score, ..)| score);
            // Spells come best first, and no weakness more than doubles one.
            if bar > 0 && (known.element.is_none() || u64::from(known.worth) * 200 <= bar) {
                break;
            }
            let aimed = if known.sure {
                Some(target)
            } else {
                self.judge.aim(HERO, target, known.spell, false)
            };
            let Some(at) = aimed else { continue };
            let protection =
                known.element.map_or(0, |element| self.judge.scene.protection(at, element));
            let score = u64::from(known.worth) * u64::from((100 - protection).unsigned_abs());
            if best.is_some() && score <= bar {
                continue;
            }
            if spellbook.body.pools[known.realm].current() < spellbook.economised(known.cost) {
                pass = Pass::NoPower;
            } else if score > 0 {
                best = Some((score, known.spell, at));
            }
        }
        best.map(|(_, spell, at)| Act::cast(self.skills.catalog, spellbook.cast(spell), None, at))
            .ok_or(pass)
    }

    /// A staff or wand in hand, or a provision, that serves when no spell does.
    fn best_item(&self, target: usize, role: Role) -> Option<Act> {
        let catalog = self.skills.catalog;
        let serves = |&id: &Id<Item>| match catalog[id].spell() {
            Some(spell) => catalog[spell].role() == Some(role),
            None => {
                role == Role::Heal
                    && catalog[id].effects.iter().any(|effect| matches!(effect, Effect::Heal(_)))
            }
        };
        let in_hand = self
            .kit
            .charges
            .keys()
            .filter_map(|&slot| self.kit.equipment.worn(slot).ok())
            .map(|good| good.item);
        in_hand
            .chain(self.policies.provisions.iter().copied())
            .filter(serves)
            .find_map(|item| self.consider_item(target, item, false).ok())
    }
}
