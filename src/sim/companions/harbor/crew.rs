//! Building the crew with CP.

use super::Harbor;
use crate::{
    content::{CrewTrait, HarborRules, Id, TraitKind, Venue},
    rules::pools::sliding_cost,
    sim::{
        companions::Visitor,
        engine::{Refusal, Verdict, require},
    },
};

/// The ship's company, and the hero who helps it.
#[derive(Clone, Copy)]
pub struct Crew<'a> {
    /// The ship, its crew and its voyages.
    pub harbor: &'a Harbor,
    /// The hero who pays.
    pub visitor: Visitor<'a>,
}

impl<'a> Crew<'a> {
    /// The harbour's rules, or why it cannot be visited.
    pub fn harbor_rules(&self) -> Result<&'a HarborRules, Refusal> {
        self.visitor.rules(Venue::Harbor, &self.visitor.sheet.catalog.companions.harbor)
    }

    /// The level trained in a trait, or 0.
    pub fn crew_level(&self, id: Id<CrewTrait>) -> u8 {
        self.harbor.crew.get(&id).copied().unwrap_or(0)
    }

    /// What the next level costs: the worth of the holdings after it, less their worth now.
    /// So the order in which things are bought makes no difference.
    pub fn crew_price(&self, rules: &HarborRules, id: Id<CrewTrait>) -> u64 {
        let catalog = self.visitor.sheet.catalog;
        let kind = catalog[id].kind;
        let worth = |added: u8| {
            let alike = catalog.crew.iter().filter(|(_, other)| other.kind == kind);
            let levels = alike.map(|(other, _)| {
                self.crew_level(other).saturating_add(if other == id { added } else { 0 })
            });
            let multiplier = match kind {
                TraitKind::Attribute => rules.attribute_multiplier.into(),
                TraitKind::Skill(_, multiplier) => multiplier.into(),
                TraitKind::Specialization(_) | TraitKind::Arcane => {
                    u64::from(rules.first_multiplier)
                        + levels.clone().filter(|&level| level > 0).skip(1).count() as u64
                }
            };
            multiplier * levels.map(sliding_cost).sum::<u64>()
        };
        worth(1) - worth(0)
    }

    /// The levels of what a trait stands under: an attribute, and for a skill its specialization.
    pub fn crew_footing(&self, rules: &HarborRules, id: Id<CrewTrait>) -> u8 {
        match self.visitor.sheet.catalog[id].kind {
            TraitKind::Attribute => 0,
            TraitKind::Specialization(above) | TraitKind::Skill(above, _) => {
                self.crew_level(above).saturating_add(self.crew_footing(rules, above))
            }
            TraitKind::Arcane => self.crew_level(rules.magic),
        }
    }

    pub(super) fn may_train(&self, rules: &HarborRules, id: Id<CrewTrait>) -> Verdict {
        let (level, price) = (self.crew_level(id), self.crew_price(rules, id));
        require(usize::from(level) < rules.titles.len(), Refusal::Limit(rules.titles.len()))?;
        let is_skill =
            matches!(self.visitor.sheet.catalog[id].kind, TraitKind::Skill(..) | TraitKind::Arcane);
        require(!is_skill || level < self.crew_footing(rules, id), Refusal::Unfounded)?;
        require(self.harbor.cp >= price, Refusal::Cp(price))
    }
}
