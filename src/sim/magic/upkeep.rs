//! Keeps chosen spells up and provisions used while the hero works.

use crate::{
    content::{Effect, Id, Spell, Target},
    sim::*,
};

impl Hero<'_> {
    pub(crate) fn keep_up(&mut self) {
        if self.is_at_work() {
            for index in 0..self.derived.kept.len() {
                let kept @ (spell, _) = self.derived.kept[index];
                if self.wants_upkeep(kept) && self.has_power_for(spell).is_ok() {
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

    pub(crate) fn kept_spells(&self) -> Vec<(Id<Spell>, bool)> {
        let known = self.orders.upkeep.iter().filter(|&&spell| self.knows(spell));
        known.map(|&spell| (spell, helps_in_the_city(&self.catalog[spell].effects))).collect()
    }

    fn wants_upkeep(&self, (spell, in_the_city): (Id<Spell>, bool)) -> bool {
        (in_the_city || self.delve().is_some()) && self.spell_does_good(HERO, HERO, spell)
    }

    /// Whether a spell that should be up waits only for PP.
    pub(crate) fn upkeep_is_starved(&self) -> bool {
        let starved = |&kept: &(Id<Spell>, bool)| {
            self.wants_upkeep(kept)
                && self.has_power_for(kept.0).is_err()
                && self.may_drill(kept.0).is_ok()
        };
        !self.body().pools.are_full() && self.derived.kept.iter().any(starved)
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
