//! Judges whether a spell or item would do any good, so that none is wasted unattended.

use super::{AsFighter, HERO, Scene, Side, Source, delivery::is_ended_by, targets::in_scope};
use crate::{
    content::{Ability, Delivery, Effect, Id, Item, Spell, Target},
    sim::city::Pack,
};

/// Healing and restoring are wanted below these percents of a pool.
const HURT: u8 = 75;
const DRAINED: u8 = 50;

pub(crate) struct Usefulness<'a, F> {
    pub scene: Scene<'a, F>,
    pub pack: &'a Pack,
}

impl<F> Copy for Usefulness<'_, F> {}
impl<F> Clone for Usefulness<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: AsFighter> Usefulness<'_, F> {
    /// Whether a spell would change anything, cast from one seat at another.
    pub fn spell_does_good(&self, caster: usize, target: usize, id: Id<Spell>) -> bool {
        let (catalog, spell) = (self.scene.catalog, &self.scene.catalog[id]);
        spell.only.is_none_or(|kin| self.scene.sides.at(target).kin(catalog) == kin)
            && self.does_good(caster, target, Source::Spell(id), &spell.effects)
    }

    /// Whether a fighter would gain by using the item now.
    pub fn item_does_good(&self, seat: usize, item: Id<Item>) -> bool {
        self.does_good(seat, seat, Source::Item(item), &self.scene.catalog[item].effects)
    }

    /// Whether an ability would change anything. What it does to its user counts only if it does nothing else.
    pub fn ability_does_good(&self, user: usize, aimed: usize, id: Id<Ability>) -> bool {
        let (ability, source) = (&self.scene.catalog[id], Source::Ability(id));
        let helps = |at| {
            self.scene.sides.is_standing(at) && self.does_good(user, at, source, &ability.effects)
        };
        matches!(ability.delivery, Delivery::Blow(_))
            || in_scope(ability.scope, user, aimed).any(helps)
            || (ability.effects.is_empty() && self.does_good(user, user, source, &ability.own))
    }

    /// Whether the hero would gain by a potion or a scroll, outside a fight.
    pub fn is_wanted(&self, item: Id<Item>) -> bool {
        match self.scene.catalog[item].spell() {
            Some(spell) => {
                !self.scene.catalog[spell].is_hostile() && self.spell_does_good(HERO, HERO, spell)
            }
            None => self.item_does_good(HERO, item),
        }
    }

    /// Whom a spell would do some good to cast on. If the player insists, there is always someone.
    pub fn aim(
        &self,
        seat: usize,
        target: usize,
        spell: Id<Spell>,
        insisted: bool,
    ) -> Option<usize> {
        let good = |at: &usize| self.spell_does_good(seat, *at, spell);
        if self.scene.catalog[spell].target == Target::Caster {
            return Some(seat).filter(|at| insisted || good(at));
        }
        std::iter::once(target)
            .chain(self.scene.sides.standing(Side::of(target)))
            .find(good)
            .or(insisted.then_some(target))
    }

    fn does_good(&self, maker: usize, target: usize, source: Source, effects: &[Effect]) -> bool {
        let Scene { catalog, sides, expedition } = self.scene;
        let (fighter, side) = (sides.at(target), Side::of(maker));
        let hostile = Side::of(target) != side;
        if effects.iter().any(|effect| matches!(effect, Effect::Summon(_))) {
            let called =
                |seat: usize| seat != maker && sides.at(seat).effects.end_of(source).is_some();
            return sides.free_seat(side).is_some() && !sides.standing(side).any(called);
        }
        let mut lapsed = None;
        effects.iter().any(|&effect| match effect {
            Effect::Cure(_) | Effect::Staunch | Effect::Dispel | Effect::Lift(_) => {
                fighter.effects.iter().any(|active| is_ended_by(catalog, effect, active, !hostile))
            }
            // A price that the caster pays is no reason to cast.
            _ if effect.is_harmful() != hostile => false,
            Effect::Damage(..) | Effect::Drain(..) => true,
            Effect::Heal(_) => fighter.hits.is_below(HURT),
            Effect::Restore(_) => fighter.pools.any_below(DRAINED),
            Effect::Create(item, _) => self.pack.count(item) == 0,
            Effect::Skip(_) => expedition.may_skip_rooms(catalog),
            Effect::Grant(status, _) | Effect::Afflict(status, _) => {
                fighter.effects.stacks(status) < catalog[status].most_stacks()
            }
            Effect::Interrupt => {
                fighter.tempo.winding.is_some_and(|held| held.breaks_after.is_some())
            }
            Effect::Escape => expedition.fight().is_some(),
            Effect::Inflict(condition) => {
                !fighter.is_immune(catalog, condition) && !fighter.effects.has(condition)
            }
            _ => *lapsed.get_or_insert_with(|| fighter.effects.end_of(source).is_none()),
        })
    }
}
