//! The components of a skill or list, and how its entity is found.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    prelude::{Component, Deref, Entity, Query, World},
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Skill, SpellList},
    sim::magic::{ExamCredit, Licence},
};

/// Something that has ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    /// A skill, which is rolled.
    Skill(Id<Skill>),
    /// A spell list, whose ranks open its spells.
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

/// Makes an entity a character's study of a skill or list, and puts it in their [`StudyIndex`].
#[derive(Component)]
#[relationship(relationship_target = Studies)]
pub struct StudyOf(pub Entity);

/// A character's skills and lists, which are despawned with them.
#[derive(Component)]
#[relationship_target(relationship = StudyOf, linked_spawn)]
pub struct Studies(Vec<Entity>);

/// What a study is of.
#[derive(Clone, Copy, Debug, Component, Deref)]
#[component(immutable, on_insert = index_study)]
#[require(Ranks, PracticeXp)]
pub struct Studied(pub Subject);

/// Finds a character's study of a subject in constant time.
#[derive(Default, Component)]
pub struct StudyIndex {
    skills: Vec<Option<Entity>>,
    lists: Vec<Option<Entity>>,
}

impl StudyIndex {
    /// The entity that holds a subject's components, if it has one.
    #[inline]
    pub fn get(&self, subject: impl Into<Subject>) -> Option<Entity> {
        match subject.into() {
            Subject::Skill(skill) => *self.skills.get(skill.index())?,
            Subject::List(list) => *self.lists.get(list.index())?,
        }
    }
}

fn index_study(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Ok((&Studied(subject), &StudyOf(owner))) =
        world.entity(entity).get_components::<(&Studied, &StudyOf)>()
    else {
        return;
    };
    let Some(mut index) = world.get_mut::<StudyIndex>(owner) else { return };
    let (entities, place) = match subject {
        Subject::Skill(skill) => (&mut index.skills, skill.index()),
        Subject::List(list) => (&mut index.lists, list.index()),
    };
    entities.resize(entities.len().max(place + 1), None);
    entities[place] = Some(entity);
}

/// The ranks in a skill or list. It is on that study's entity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component)]
pub struct Ranks {
    /// Earned by use.
    pub practice: u16,
    /// Paid for with DP.
    pub bought: u16,
}

impl Ranks {
    /// Earned and bought together.
    pub fn total(self) -> u16 {
        self.practice.saturating_add(self.bought)
    }
}

/// Towards the next practice rank, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component)]
pub struct PracticeXp(pub u64);

/// A copy of a study's components.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Study {
    /// By how they were gained.
    pub ranks: Ranks,
    /// Towards the next practice rank.
    pub xp: PracticeXp,
    /// A skill has neither this nor any credit.
    pub licence: Licence,
    /// Paid towards the list's next exam.
    pub credit: ExamCredit,
}

pub(crate) type StudyData<'a> = (&'a Ranks, &'a PracticeXp, Option<(&'a Licence, &'a ExamCredit)>);
pub(crate) type StudyDataMut<'a> =
    (&'a mut Ranks, &'a mut PracticeXp, Option<(&'a Licence, &'a ExamCredit)>);

impl From<StudyData<'_>> for Study {
    fn from((&ranks, &xp, list): StudyData) -> Self {
        let (licence, credit) =
            list.map(|(&licence, &credit)| (licence, credit)).unwrap_or_default();
        Self { ranks, xp, licence, credit }
    }
}

/// Lets one set of rules serve a system that reads studies, one that writes them, and a screen.
pub(crate) trait StudyLookup {
    fn study(&self, entity: Entity) -> Option<Study>;
}

impl StudyLookup for Query<'_, '_, StudyData<'_>> {
    fn study(&self, entity: Entity) -> Option<Study> {
        self.get(entity).ok().map(Study::from)
    }
}

impl StudyLookup for Query<'_, '_, StudyDataMut<'_>> {
    fn study(&self, entity: Entity) -> Option<Study> {
        self.get(entity).ok().map(Study::from)
    }
}

impl StudyLookup for World {
    fn study(&self, entity: Entity) -> Option<Study> {
        let entity = self.get_entity(entity).ok()?;
        let list = entity.get().and_then(|licence| Some((licence, entity.get()?)));
        Some((entity.get()?, entity.get()?, list).into())
    }
}
