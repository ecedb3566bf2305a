//! Manuals, which speed an apprentice who knows less than is in them.

use crate::{
    content::{HallRules, Id, Skill},
    sim::*,
};

impl Hero<'_> {
    /// What a manual written now would be worth: the lowest of teaching, writing and its subject.
    pub fn manual_value(&self, rules: &HallRules, skill: Id<Skill>) -> u8 {
        let arts =
            self.technique(rules.manuals.teaching).min(self.technique(rules.manuals.writing));
        arts.min(self.value(skill)) as u8
    }

    pub fn schooling(&self, skill: Id<Skill>) -> u8 {
        self.hall.schooling.get(&skill).copied().unwrap_or(0)
    }

    /// Percent added to an apprentice's XP.
    pub fn manual_help(&self, skill: Id<Skill>) -> u8 {
        let useful =
            self.hall.manuals.get(&skill).is_some_and(|&value| self.schooling(skill) < value);
        self.catalog
            .companions
            .hall
            .as_ref()
            .filter(|_| useful)
            .map_or(0, |rules| rules.manuals.learning)
    }

    pub(super) fn may_write_manual(&self, rules: &HallRules, skill: Id<Skill>) -> Verdict {
        for art in [rules.manuals.teaching, rules.manuals.writing] {
            require(self.technique(art) > 0, Refusal::Untrained(art))?;
        }
        let known = self.hall.manuals.get(&skill).copied().unwrap_or(0).max(self.schooling(skill));
        require(self.manual_value(rules, skill) > known, Refusal::NoEffect)
            .and(self.may_pay(&rules.manuals.price))
    }

    pub(super) fn write_manual(&mut self, rules: &HallRules, skill: Id<Skill>) {
        self.pay(&rules.manuals.price);
        self.hall.manuals.insert(skill, self.manual_value(rules, skill));
    }
}
