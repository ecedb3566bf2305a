//! Researching a list of one's own, beside other work.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Deed, Design, Pace, ResearchRules},
    rules::{Millis, d20, percent},
    sim::*,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Research {
    pub design: Design,
    pub began: Millis,
    pub ends: Millis,
    /// What the die must not pass.
    pub value: i32,
    /// Thrown at the start and seen at the end, so that reloading changes nothing.
    die: u8,
}

pub(super) fn finish_research(hero: HeroParam) {
    let mut hero = hero.open();
    let (Ok(rules), now) = (hero.scriptorium_rules(), hero.now) else { return };
    let Some(Research { design, value, die, .. }) =
        hero.scriptorium.research.take_if(|research| research.ends <= now)
    else {
        return;
    };
    let succeeded = d20::rolls_under(die, value);
    if succeeded {
        (hero.scriptorium.published, hero.scriptorium.unlisted) = (Some(design), true);
        hero.record.add(Deed::ListsResearched, 1);
    } else {
        hero.scriptorium.barred_until = hero.hours_on(rules.research.barred_hours.into());
    }
    hero.chronicle(Event::Researched { die, succeeded });
}

impl Hero<'_> {
    /// The game hours that research takes at a pace, and the value that it is rolled under.
    pub fn research_terms(&self, rules: &ResearchRules, pace: Pace) -> (u64, i32) {
        let (time, skill) = rules.paces[pace];
        (percent(rules.hours.into(), time), self.value(rules.skill) * i32::from(skill) / 100)
    }

    pub(super) fn may_research(&self, design: &Design) -> Verdict {
        let rules = &self.scriptorium_rules()?.research;
        require(self.scriptorium.research.is_none(), Refusal::AlreadyDone)?;
        require(
            self.now >= self.scriptorium.barred_until,
            Refusal::NotYet(self.scriptorium.barred_until.saturating_sub(self.now)),
        )?;
        require(Identity::fault_in(&design.name).is_none(), Refusal::Unnamed)?;
        for ((spell, budget), number) in design.spells.iter().zip(rules.budgets).zip(1..) {
            require(Identity::fault_in(&spell.name).is_none(), Refusal::Unnamed)?;
            require(spell.is_coherent(self.catalog), Refusal::Incoherent(number))?;
            require(spell.price(self.catalog) <= budget.into(), Refusal::OverBudget(number))?;
        }
        self.meets(&rules.needs).and(self.may_pay(&rules.price))
    }

    pub(super) fn begin_research(&mut self, rules: &ResearchRules, design: Design, pace: Pace) {
        self.pay(&rules.price);
        let (hours, value) = self.research_terms(rules, pace);
        let (began, ends, die) = (self.now, self.hours_on(hours), self.d20());
        self.scriptorium.research = Some(Research { design, began, ends, value, die });
    }
}
