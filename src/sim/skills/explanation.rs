//! The terms of a roll, each traced to its source, for a screen to show.

use super::{Check, Checks};
use crate::{
    content::{Aspect, Id, Skill},
    sim::character::{Origin, Sources},
};

/// Lists the very terms that [`Checks`] add up.
#[derive(Clone, Copy)]
pub struct Explanations<'a> {
    /// The bonuses and odds of skill rolls.
    pub checks: Checks<'a>,
    /// Where each lasting modifier comes from.
    pub sources: Sources<'a>,
}

impl Explanations<'_> {
    /// The terms of a skill's bonus.
    pub fn explain_skill(&self, skill: Id<Skill>) -> Vec<(Origin, i32)> {
        let mut terms = Vec::new();
        self.checks.each_skill_term(skill, &mut |origin, amount| {
            self.itemise(skill, origin, amount, &mut terms)
        });
        terms
    }

    /// The terms of [`Checks::modifier`].
    pub fn explain(&self, check: Check) -> Vec<(Origin, i32)> {
        let mut terms = Vec::new();
        self.checks.each_term(check, &mut |origin, amount| {
            self.itemise(check.skill, origin, amount, &mut terms)
        });
        terms
    }

    /// Each source of the given aspects, with what it adds.
    pub fn sources_of(&self, aspects: &[Aspect]) -> Vec<(Origin, i32)> {
        let mut sources = Vec::new();
        let mut note = |origin, aspect, amount| {
            if amount != 0 && aspects.contains(&aspect) {
                sources.push((origin, amount));
            }
        };
        self.sources.each(&mut note);
        for active in self.checks.aspects.effects.iter() {
            active.each_modifier(self.checks.skills.catalog, |aspect, amount| {
                note(Origin::Effect(active.source), aspect, amount)
            });
        }
        sources
    }

    fn itemise(
        &self,
        skill: Id<Skill>,
        origin: Origin,
        amount: i32,
        terms: &mut Vec<(Origin, i32)>,
    ) {
        match origin {
            Origin::Modifiers => terms.extend(self.sources_of(&self.checks.aspects_of(skill))),
            Origin::Profession | Origin::Night | Origin::Weather(_) if amount == 0 => {}
            _ => terms.push((origin, amount)),
        }
    }
}
