//! Talents and aptitudes, which are bought with karma.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Changed, Commands, Component, Query, Res, Single};
use enum_map::EnumMap;

use super::Course;
use crate::{
    content::{AcademyRules, Aptitude, Content, Id, Requirement, Rival, Talent, Venue},
    sim::{
        character::{Attainments, Grants, Origin},
        companions::{Visitor, visitor::held},
        engine::{Refusal, Verdict, require},
        journal::Event,
        magic::Advantage,
        plan::{Action, CurrentAction, Means},
    },
};

/// What the hero has of the Academy.
#[derive(Clone, Debug, Default, Component)]
pub struct Academy {
    /// Taken from the karma earned, to give what is left.
    pub karma_spent: u64,
    /// The level bought in each.
    pub aptitudes: EnumMap<Aptitude, u8>,
    /// Those that are in force.
    pub talents: BTreeSet<Id<Talent>>,
    /// Bought, and waiting for a night's sleep.
    pub dormant: BTreeSet<Id<Talent>>,
    /// The one under way, if any.
    pub course: Option<Course>,
    /// How often each talent's Muse check has been failed.
    pub failures: BTreeMap<Id<Talent>, u8>,
    /// Those beaten in the pit at least once.
    pub rivals_beaten: BTreeSet<Id<Rival>>,
}

/// The Academy's terms for one character.
#[derive(Clone, Copy)]
pub struct Tutors<'a> {
    pub(super) academy: &'a Academy,
    pub(super) advantage: Advantage,
    pub(super) visitor: Visitor<'a>,
}

impl<'a> Tutors<'a> {
    pub(crate) fn of(means: &Means<'a>) -> Self {
        Self { academy: held(means), advantage: *held(means), visitor: Visitor::of(means) }
    }

    /// The Academy's rules, or why it cannot be visited.
    pub fn academy_rules(&self) -> Result<&'a AcademyRules, Refusal> {
        self.visitor.rules(Venue::Academy, &self.visitor.sheet.catalog.companions.academy)
    }

    /// The karma for the next level. Each costs more than the last.
    pub fn aptitude_price(&self, rules: &AcademyRules, aptitude: Aptitude) -> u64 {
        u64::from(rules.aptitude_price) * (u64::from(self.academy.aptitudes[aptitude]) + 1)
    }

    /// Whether a talent is still to be had, and its prerequisites are met.
    pub fn may_learn(&self, talent: Id<Talent>) -> Verdict {
        let (academy, sheet) = (self.academy, &self.visitor.sheet);
        let studied = academy.course.is_some_and(|course| course.talent == talent);
        let owned = academy.talents.contains(&talent) || academy.dormant.contains(&talent);
        require(!owned && !studied, Refusal::AlreadyDone)
            .and(sheet.requirements.meets(&sheet.catalog[talent].needs))
    }
}

pub(super) fn wake_talents(
    current: Res<CurrentAction>,
    mut academy: Single<&mut Academy>,
    mut commands: Commands,
) {
    while current.action == Action::Sleep
        && let Some(talent) = academy.dormant.pop_first()
    {
        academy.talents.insert(talent);
        commands.queue(Event::Talent(talent));
    }
}

pub(super) fn grant_talents(
    content: Res<Content>,
    heroes: Query<(&Academy, &mut Grants, &mut Attainments), Changed<Academy>>,
) {
    for (academy, mut grants, attainments) in heroes {
        let modifiers = |&id: &Id<Talent>| {
            content[id]
                .modifiers
                .iter()
                .map(move |&(aspect, amount)| (Origin::Talent(id), aspect, amount.into()))
        };
        let granted: Vec<_> = academy.talents.iter().flat_map(modifiers).collect();
        if grants.get(module_path!()) != Some(&granted) {
            grants.insert(module_path!(), granted);
        }
        Attainments::vouch(attainments, academy.talents.iter().copied().map(Requirement::Talent));
    }
}
