//! Apprentices and patronage.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Deed, Id, Skill},
    rules::{eased, raised},
    sim::*,
};

/// The skill that each apprentice practises for the hero.
#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Apprentices(pub Vec<Id<Skill>>);

impl Hero<'_> {
    pub fn apprentice_price(&self) -> Result<u64, Refusal> {
        let prices = &self.catalog.rules.guild.apprentice_prices;
        let listed = prices.get(self.apprentices.0.len()).ok_or(Refusal::Limit(prices.len()))?;
        Ok(eased(*listed, self.aspect(Aspect::Fees)))
    }

    pub(crate) fn hire(&mut self, skill: Id<Skill>) {
        self.spend(Account::Guild, self.apprentice_price().unwrap_or(0));
        self.apprentices.0.push(skill);
        self.record.add(Deed::Apprentices, 1);
    }

    /// What an apprentice earns in a game hour, in hundredths.
    pub fn apprentice_xp(&self, skill: Id<Skill>) -> u64 {
        let (rules, grade) = (&self.catalog.rules, self.catalog.grade_for_ranks(self.ranks(skill)));
        let lesson =
            self.lesson(skill, grade, rules.calendar.hour()).share(rules.guild.apprentice_share);
        raised(self.xp_of(lesson), self.manual_help(skill).into())
    }

    pub(crate) fn train_apprentices(&mut self) {
        for index in 0..self.apprentices.0.len() * usize::from(!self.lessons.frozen) {
            let skill = self.apprentices.0[index];
            if let Some(ranks) = self.practise(skill.into(), self.apprentice_xp(skill)) {
                let schooling = self.hall.schooling.entry(skill).or_default();
                *schooling = schooling.saturating_add(1);
                self.chronicle(Event::ApprenticeRank(skill, ranks));
            }
        }
    }

    pub(crate) fn may_endow(&self) -> Verdict {
        let guild = &self.catalog.rules.guild;
        require(!self.is_patron(), Refusal::AlreadyDone)?;
        self.meets(&guild.endowment_needs).and(self.affords(guild.endowment))
    }

    pub(crate) fn endow(&mut self) {
        self.spend(Account::Guild, self.catalog.rules.guild.endowment);
        self.record.add(Deed::Endowments, 1);
        self.chronicle(Event::Patron);
    }
}
