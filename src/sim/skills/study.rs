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

/// Every skill and then every list, in the catalog's order.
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
    fn entity_of(&self, subject: Subject) -> Entity {
        self.study_entities.0[match subject {
            Subject::Skill(skill) => skill.index(),
            Subject::List(list) => self.catalog.skills.ids().len() + list.index(),
        }]
    }

    pub fn study(&self, subject: impl Into<Subject>) -> SavedStudy {
        let (&ranks, &xp, licence) =
            self.studies.get(self.entity_of(subject.into())).expect("it was spawned");
        SavedStudy { ranks, xp, licence: licence.copied().unwrap_or_default() }
    }

    pub(crate) fn study_mut(
        &mut self,
        subject: impl Into<Subject>,
    ) -> (&mut Ranks, &mut PracticeXp, Option<&mut Licence>) {
        let entity = self.entity_of(subject.into());
        let (ranks, xp, licence) = self.studies.get_mut(entity).expect("it was spawned");
        (ranks.into_inner(), xp.into_inner(), licence.map(|licence| licence.into_inner()))
    }

    /// Practised and bought together.
    pub fn ranks(&self, subject: impl Into<Subject>) -> u16 {
        self.study(subject).ranks.total()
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
