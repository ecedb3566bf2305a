//! Keeps chosen spells up and provisions used while the hero works.

use crate::{
    content::{Effect, Id, Knack, Spell, Target},
    sim::*,
};

impl Hero<'_> {
    pub(crate) fn keep_up(&mut self) {
        if self.is_at_work() {
            for index in 0..self.orders.upkeep.len() {
                let spell = self.orders.upkeep[index];
                if self.wants_upkeep(spell) && self.has_power_for(spell).is_ok() {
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
        self.delve().is_some() || effects.iter().any(|effect| effect.helps_in_the_city())
    }

    fn wants_upkeep(&self, spell: Id<Spell>) -> bool {
        self.suits_the_work(&self.catalog[spell].effects)
            && self.spell_does_good(HERO, HERO, spell)
            && self.knows(spell)
    }

    /// Whether a spell that should be up waits only for PP.
    pub(crate) fn upkeep_is_starved(&self) -> bool {
        let starved = |&spell: &Id<Spell>| {
            self.wants_upkeep(spell)
                && self.has_power_for(spell).is_err()
                && self.may_drill(spell).is_ok()
        };
        self.orders.upkeep.iter().any(starved)
    }

    pub fn most_upkeep(&self) -> usize {
        let upkeep = &self.catalog.rules.upkeep;
        let maintained = self.sum_of_knacks(|knack, value| match *knack {
            Knack::Maintain(step) => value / i32::from(step.get()),
            _ => 0,
        });
        usize::from(upkeep.spells)
            + maintained as usize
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
    }
}
