//! The components of a skill or list.

use bevy::prelude::{Component, Entity};
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Skill, SpellList},
    sim::*,
};

/// Something that has ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Component, Serialize, Deserialize)]
pub enum Subject {
    Skill(Id<Skill>),
    List(Id<SpellList>),
}

impl From<Id<Skill>> for Subject {
    fn from(skill: Id<Skill>) -> Self {
        Self::Skill(skill)
    }
}

impl From<Id<SpellList>> for Subject {
    fn from(list: Id<SpellList>) -> Self {
        Self::List(list)
    }
}

#[derive(Component)]
#[relationship(relationship_target = Studies)]
pub struct StudyOf(pub Entity);

/// Every skill and list. They are never despawned, so their rows stay in the catalog's order.
#[derive(Component)]
#[relationship_target(relationship = StudyOf)]
pub struct Studies(Vec<Entity>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranks {
    pub practice: u16,
    pub bought: u16,
}

impl Ranks {
    pub fn total(self) -> u16 {
        self.practice.saturating_add(self.bought)
    }
}

/// Towards the next practice rank, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PracticeXp(pub u64);

impl Hero<'_> {
    pub fn study(&self, subject: impl Into<Subject>) -> SavedStudy {
        let (columns, row, licence) = match subject.into() {
            Subject::Skill(skill) => (&self.skills, skill.index(), Licence::default()),
            Subject::List(list) => (&self.lists, list.index(), self.licences[list.index()]),
        };
        SavedStudy { ranks: columns.ranks[row], xp: columns.xp[row], licence }
    }

    pub(crate) fn study_mut(&mut self, subject: Subject) -> (&mut Ranks, &mut PracticeXp) {
        let (columns, row) = match subject {
            Subject::Skill(skill) => (&mut self.skills, skill.index()),
            Subject::List(list) => (&mut self.lists, list.index()),
        };
        (&mut columns.ranks[row], &mut columns.xp[row])
    }

    /// Practised and bought together.
    #[inline]
    pub fn ranks(&self, subject: impl Into<Subject>) -> u16 {
        match subject.into() {
            Subject::Skill(skill) => self.skills.ranks[skill.index()].total(),
            Subject::List(list) => self.lists.ranks[list.index()].total(),
        }
    }

    pub fn rank_cap(&self, subject: Subject) -> u16 {
        match subject {
            Subject::Skill(skill) => self.catalog[self.catalog[skill].category].rank_cap,
            Subject::List(list) => self.catalog.list_terms(self.identity.class, list).rank_cap,
        }
    }

    /// The hundredths of XP held and needed for the next practice rank, if there can be one.
    pub fn rank_progress(&self, subject: Subject) -> Option<(u64, u64)> {
        let study = self.study(subject);
        let needed = self.catalog.rules.practice.xp_to_next_rank(study.ranks.practice)?;
        (study.ranks.total() < self.rank_cap(subject))
            .then_some((study.xp.0, needed.saturating_mul(100)))
    }
}
