//! Manuals, which speed an apprentice who knows less than is in them.

use bevy::prelude::{On, Single};

use super::{Hall, Masters};
use crate::{
    content::{Catalog, HallRules, Id, Skill},
    sim::{
        engine::{Refusal, Verdict, require},
        journal::Event,
    },
};

impl Hall {
    /// The ranks that apprentices have brought in a skill.
    pub fn schooling_in(&self, skill: Id<Skill>) -> u8 {
        self.schooling.get(&skill).copied().unwrap_or(0)
    }

    /// Percent added to an apprentice's XP.
    pub(super) fn manual_help(&self, catalog: &Catalog, skill: Id<Skill>) -> u8 {
        let useful =
            self.manuals.get(&skill).is_some_and(|&value| self.schooling_in(skill) < value);
        catalog
            .companions
            .hall
            .as_ref()
            .filter(|_| useful)
            .map_or(0, |rules| rules.manuals.learning)
    }
}

impl Masters<'_> {
    /// What a manual written now would be worth: the lowest of teaching, writing and its subject.
    pub fn manual_value(&self, rules: &HallRules, skill: Id<Skill>) -> u8 {
        let arts = self
            .hall
            .technique(rules.manuals.teaching)
            .min(self.hall.technique(rules.manuals.writing));
        arts.min(self.visitor.value(skill)) as u8
    }

    pub(super) fn may_write_manual(&self, rules: &HallRules, skill: Id<Skill>) -> Verdict {
        for art in [rules.manuals.teaching, rules.manuals.writing] {
            require(self.hall.technique(art) > 0, Refusal::Untrained(art))?;
        }
        let known =
            self.hall.manuals.get(&skill).copied().unwrap_or(0).max(self.hall.schooling_in(skill));
        require(self.manual_value(rules, skill) > known, Refusal::NoEffect)
            .and(self.visitor.funds.may_pay(&rules.manuals.price))
    }
}

pub(super) fn count_schooling(event: On<Event>, mut hall: Single<&mut Hall>) {
    if let Event::ApprenticeRank(skill, _) = *event {
        let schooling = hall.schooling.entry(skill).or_default();
        *schooling = schooling.saturating_add(1);
    }
}
