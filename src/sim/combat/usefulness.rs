//! Judges whether a spell or item would do any good, so that none is wasted unattended.

use super::payload::ends;
use crate::{
    content::{Effect, Id, Item, Spell},
    sim::*,
};

/// Healing and restoring are wanted below these percents of a pool.
const HURT: u8 = 75;
const DRAINED: u8 = 50;

impl Hero<'_> {
    pub(crate) fn spell_does_good(&self, caster: usize, target: usize, id: Id<Spell>) -> bool {
        let spell = &self.catalog[id];
        spell.only.is_none_or(|kin| self.fighters[target].kin(self.catalog) == kin)
            && self.does_good(caster, target, Source::Spell(id), &spell.effects)
    }

    pub(crate) fn item_does_good(&self, item: Id<Item>) -> bool {
        self.does_good(HERO, HERO, Source::Item(item), &self.catalog[item].effects)
    }

    fn does_good(&self, maker: usize, target: usize, source: Source, effects: &[Effect]) -> bool {
        let (fighter, side) = (&self.fighters[target], Side::of(maker));
        let hostile = Side::of(target) != side;
        if effects.iter().any(|effect| matches!(effect, Effect::Summon(_))) {
            let called =
                |seat: usize| seat != maker && self.fighters[seat].effects.end_of(source).is_some();
            return self.free_seat(side).is_some() && !self.standing(side).any(called);
        }
        let mut lapsed = None;
        effects.iter().any(|&effect| match effect {
            Effect::Cure(_) | Effect::Staunch | Effect::Dispel => {
                fighter.effects.iter().any(|active| ends(effect, active, !hostile))
            }
            // A price that the caster pays is no reason to cast.
            _ if effect.is_harmful() != hostile => false,
            Effect::Damage(..) | Effect::Drain(..) => true,
            Effect::Heal(_) => fighter.hits.is_below(HURT),
            Effect::Restore(_) => fighter.pools.any_below(DRAINED),
            Effect::Create(item, _) => self.pack.count(item) == 0,
            Effect::Skip(_) => self.may_skip_rooms(),
            Effect::Escape => self.fight().is_some(),
            Effect::Inflict(condition) => {
                !fighter.is_immune(self.catalog, condition) && !fighter.effects.has(condition)
            }
            _ => *lapsed.get_or_insert_with(|| fighter.effects.end_of(source).is_none()),
        })
    }
}
