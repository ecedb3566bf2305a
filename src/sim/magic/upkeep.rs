//! Keeps chosen spells up and provisions used while the hero works.

use crate::{
    content::{Effect, Id, Spell, Target},
    sim::*,
};

/// The known spells that are kept up, and those of them that are of use outside a dungeon.
#[derive(Debug, Default)]
pub(crate) struct Kept {
    anywhere: Vec<Id<Spell>>,
    in_the_city: Vec<Id<Spell>>,
}

impl Hero<'_> {
    pub(crate) fn keep_up(&mut self) {
        if self.is_at_work() {
            for index in 0..self.kept_here().len() {
                let spell = self.kept_here()[index];
                if self.spell_does_good(HERO, HERO, spell) && self.has_power_for(spell).is_ok() {
                    self.cast_at_will(spell);
                }
            }
            self.use_provisions();
            self.recharge_gear();
        }
    }

    fn is_at_work(&self) -> bool {
        matches!(
            self.doing.action,
            Action::Task(_)
                | Action::Stage
                | Action::Walk
                | Action::Obstacle(_)
                | Action::Drill(_)
                | Action::Exam(_)
                | Action::Inscribe(_)
        )
    }

    /// Whether any of these effects is worth paying for where the hero now is.
    pub(crate) fn suits_the_work(&self, effects: &[Effect]) -> bool {
        self.delve().is_some() || helps_in_the_city(effects)
    }

    pub(crate) fn kept_spells(&self) -> Kept {
        let anywhere: Vec<_> =
            self.orders.upkeep.iter().copied().filter(|&spell| self.knows(spell)).collect();
        let civil = |&spell: &Id<Spell>| helps_in_the_city(&self.catalog[spell].effects);
        Kept { in_the_city: anywhere.iter().copied().filter(civil).collect(), anywhere }
    }

    fn kept_here(&self) -> &[Id<Spell>] {
        let kept = &self.derived.kept;
        if self.delve().is_some() { &kept.anywhere } else { &kept.in_the_city }
    }

    /// Whether a spell that should be up waits only for PP.
    pub(crate) fn upkeep_is_starved(&self) -> bool {
        let starved = |&spell: &Id<Spell>| {
            self.has_power_for(spell).is_err()
                && self.spell_does_good(HERO, HERO, spell)
                && self.may_drill(spell).is_ok()
        };
        !self.body().pools.are_full() && self.kept_here().iter().any(starved)
    }

    pub fn most_upkeep(&self) -> usize {
        let upkeep = &self.catalog.rules.upkeep;
        usize::from(upkeep.spells)
            + self.derived.knacks.maintained
            + usize::from(self.career.level / upkeep.levels_a_spell)
    }

    pub(crate) fn may_keep_up(&self, spell: Id<Spell>, kept: bool) -> Verdict {
        if !kept {
            return Ok(());
        }
        require(self.knows(spell), Refusal::NotCastable(spell))?;
        require(self.catalog[spell].target == Target::Caster, Refusal::NeedsFoe)?;
        require(self.orders.upkeep.len() < self.most_upkeep(), Refusal::Limit(self.most_upkeep()))
    }

    pub(crate) fn set_upkeep(&mut self, spell: Id<Spell>, kept: bool) {
        self.orders.upkeep.retain(|&other| other != spell);
        self.orders.upkeep.extend(kept.then_some(spell));
        self.derived.stale = true;
    }
}

fn helps_in_the_city(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| effect.helps_in_the_city())
}
