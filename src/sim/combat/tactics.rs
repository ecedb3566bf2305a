//! Follows a fighter's tactics to a move.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use super::Act;
use crate::{
    content::{Effect, Id, Item, Move, Role, Spell, Tactic, Target, When},
    sim::*,
};

pub const MOST_TACTICS: usize = 12;

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Orders {
    pub tactics: Vec<Tactic>,
    /// Spells that are recast whenever they lapse, outside a fight.
    pub upkeep: Vec<Id<Spell>>,
    /// The player's move for the coming round.
    pub overrule: Option<Move>,
    /// Each round waits for the player. It is not saved: nothing waits on an absent player.
    #[serde(skip)]
    pub turn_by_turn: bool,
}

/// Why a move was passed over.
#[derive(PartialEq)]
enum Pass {
    Useless,
    NoPower,
}

type Choice = Result<(Act, usize), Pass>;

impl Hero<'_> {
    pub(super) fn choose_move(
        &mut self,
        seat: usize,
        target: usize,
        overrule: Option<Move>,
    ) -> (Act, usize) {
        if let Some(Ok(chosen)) = overrule.map(|order| self.consider(seat, target, order, true)) {
            return chosen;
        }
        let tactics = self.fighters[seat]
            .monster(self.catalog)
            .map_or(&self.orders.tactics, |monster| &monster.tactics);
        let mut dry = false;
        let mut open = tactics.iter().filter(|&&(when, _)| self.applies(seat, when));
        let chosen = open.find_map(|&(_, order)| {
            self.consider(seat, target, order, false)
                .inspect_err(|pass| dry |= *pass == Pass::NoPower)
                .ok()
        });
        let chosen = chosen.unwrap_or((Act::Strike, target));
        if seat == HERO && dry && !matches!(chosen.0, Act::Cast(..)) {
            self.note_dry_round();
        }
        chosen
    }

    /// The foe whom the hero's side attacks: the weakest of those who are still a danger.
    pub fn quarry(&self) -> Option<usize> {
        let conditions = &self.catalog.rules.combat.conditions;
        self.standing(Side::Foes).min_by_key(|&seat| {
            let foe = &self.fighters[seat];
            let spared = foe
                .effects
                .conditions()
                .any(|held| conditions[held].ends_when_hurt || conditions[held].turns >= 100);
            (spared, foe.hits.current())
        })
    }

    /// Whom a foe attacks.
    pub(super) fn pick_victim(&mut self) -> Option<usize> {
        let count = self.standing(Side::Hero).count();
        let drawn = if count > 1 { self.dice.below(count) } else { 0 };
        self.standing(Side::Hero).nth(drawn)
    }

    fn applies(&self, seat: usize, when: When) -> bool {
        let (catalog, fighter) = (self.catalog, &self.fighters[seat]);
        let mut foes = self.standing(Side::of(seat).other()).map(|foe| &self.fighters[foe]);
        match when {
            When::Always => true,
            When::HitsBelow(share) => fighter.hits.is_below(share),
            When::PowerAbove(share) => !fighter.pools.any_below(share),
            When::FoesAtLeast(count) => foes.count() >= count.into(),
            When::Facing(kin) => foes.any(|foe| foe.kin(catalog) == kin),
            When::FacingBoss => {
                foes.any(|foe| foe.monster(catalog).is_some_and(|monster| monster.boss))
            }
            When::Every(rounds) => {
                self.fight().is_some_and(|fight| fight.round % u16::from(rounds.get()) == 0)
            }
        }
    }

    /// `insisted` is the player's own order, which is followed even if it looks useless.
    fn consider(&self, seat: usize, target: usize, order: Move, insisted: bool) -> Choice {
        match order {
            Move::Strike => Ok((Act::Strike, target)),
            Move::Cast(spell) => {
                let at = self
                    .aim(seat, target, spell, insisted)
                    .filter(|_| seat != HERO || self.knows(spell))
                    .ok_or(Pass::Useless)?;
                let cost = if seat == HERO {
                    self.spell_cost(spell)
                } else {
                    self.catalog[spell].number.into()
                };
                let paid =
                    self.fighters[seat].pools[self.catalog.realm_of(spell)].current() >= cost;
                paid.then(|| (Act::Cast(self.cast_by(seat, spell), None), at)).ok_or(Pass::NoPower)
            }
            _ if seat != HERO => Err(Pass::Useless),
            Move::Flee => Ok((Act::Flee, HERO)),
            Move::Use(item) => self.consider_item(target, item, insisted),
            // With no seat free, there is no need to weigh each summons.
            Move::Best(Role::Summon) if self.free_seat(Side::Hero).is_none() => Err(Pass::Useless),
            Move::Best(role) => self
                .best_spell(target, role)
                .or_else(|pass| self.best_item(target, role).ok_or(pass)),
        }
    }

    /// Whom a spell would do some good to cast on.
    pub(super) fn aim(
        &self,
        seat: usize,
        target: usize,
        spell: Id<Spell>,
        insisted: bool,
    ) -> Option<usize> {
        let good = |at: &usize| self.spell_does_good(seat, *at, spell);
        if self.catalog[spell].target == Target::Caster {
            return Some(seat).filter(|at| insisted || good(at));
        }
        std::iter::once(target)
            .chain(self.standing(Side::of(target)))
            .find(good)
            .or(insisted.then_some(target))
    }

    fn consider_item(&self, target: usize, item: Id<Item>, insisted: bool) -> Choice {
        self.has_ready(item).map_err(|_| Pass::Useless)?;
        let chosen = match self.catalog[item].spell() {
            Some(spell) => self
                .aim(HERO, target, spell, insisted)
                .map(|at| (Act::Cast(self.device_cast(item, spell), Some(item)), at)),
            None => (insisted || self.item_does_good(item)).then_some((Act::Consume(item), HERO)),
        };
        chosen.ok_or(Pass::Useless)
    }

    fn best_spell(&self, target: usize, role: Role) -> Choice {
        let (mut best, mut pass) = (None::<(u64, Id<Spell>, usize)>, Pass::Useless);
        for known in &self.derived.repertoire[role] {
            let bar = best.map_or(0, |(score, ..)| score);
            // Spells come best first, and no weakness more than doubles one.
            if bar > 0 && (known.element.is_none() || u64::from(known.worth) * 200 <= bar) {
                break;
            }
            let aimed =
                if known.sure { Some(target) } else { self.aim(HERO, target, known.spell, false) };
            let Some(at) = aimed else { continue };
            let protection = known.element.map_or(0, |element| self.protection(at, element));
            let score = u64::from(known.worth) * u64::from((100 - protection).unsigned_abs());
            if best.is_some() && score <= bar {
                continue;
            }
            if self.body().pools[known.realm].current() < self.economised(known.cost) {
                pass = Pass::NoPower;
            } else if score > 0 {
                best = Some((score, known.spell, at));
            }
        }
        best.map(|(_, spell, at)| (Act::Cast(self.cast_by(HERO, spell), None), at)).ok_or(pass)
    }

    /// A staff or wand in hand, or a provision, that serves when no spell does.
    fn best_item(&self, target: usize, role: Role) -> Option<(Act, usize)> {
        let catalog = self.catalog;
        let serves = |&id: &Id<Item>| match catalog[id].spell() {
            Some(spell) => catalog[spell].role() == Some(role),
            None => {
                role == Role::Heal
                    && catalog[id].effects.iter().any(|effect| matches!(effect, Effect::Heal(_)))
            }
        };
        let in_hand = self
            .equipment
            .charges
            .keys()
            .filter_map(|&slot| self.worn(slot).ok())
            .map(|good| good.item);
        in_hand
            .chain(self.pack.provisions.iter().copied())
            .filter(serves)
            .find_map(|item| self.consider_item(target, item, false).ok())
    }

    /// The tactics with a line for a staff or wand, if none that can be reached would fire it.
    /// The line takes the place of one for what it replaced.
    pub fn tactics_with(&self, item: Id<Item>) -> Option<Vec<Tactic>> {
        let (catalog, mut tactics) = (self.catalog, self.orders.tactics.clone());
        let slot_of =
            |item: Id<Item>| Some((catalog[item].gear.as_ref()?.slot, catalog[item].spell()?));
        let (slot, spell) = slot_of(item)?;
        let role = catalog[spell].role();
        let is_last = |tactic: &Tactic| matches!(tactic, (When::Always, Move::Strike | Move::Flee));
        let fires =
            |&(_, order): &Tactic| order == Move::Use(item) || Some(order) == role.map(Move::Best);
        if tactics.iter().take_while(|tactic| !is_last(tactic)).any(fires) {
            return None;
        }
        tactics.retain(|&(_, order)| {
            !matches!(order, Move::Use(old) if slot_of(old).is_some_and(|old| old.0 == slot))
        });
        let when = if role == Some(Role::Heal) { When::HitsBelow(50) } else { When::Always };
        let place = tactics.iter().position(is_last).unwrap_or(tactics.len());
        tactics.insert(place, (when, Move::Use(item)));
        Some(tactics)
    }

    /// Whoever takes up a wand means to use it.
    pub(crate) fn write_into_tactics(&mut self, item: Id<Item>) {
        if let Some(tactics) = self.tactics_with(item).filter(|all| all.len() <= MOST_TACTICS) {
            self.orders.tactics = tactics;
        }
    }

    pub(crate) fn may_order(&self, order: Option<Move>) -> Verdict {
        require(self.fight().is_some(), Refusal::NeedsFoe)?;
        match order {
            Some(Move::Cast(spell)) => self.may_cast(spell),
            Some(Move::Use(item)) => self.has_ready(item),
            _ => Ok(()),
        }
    }

    pub(crate) fn go_turn_by_turn(&mut self, wanted: bool) {
        self.orders.turn_by_turn = wanted;
        self.doing.held = wanted && self.doing.action == Action::Round;
    }
}
