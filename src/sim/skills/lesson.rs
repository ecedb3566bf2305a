//! Lessons: what one use of a skill or list is worth.

use bevy::prelude::Message;
use serde::{Deserialize, Serialize};

use super::{Skills, Subject};
use crate::{
    content::{Aspect, Catalog, Grade, Id, Skill},
    rules::{Millis, Outcome, SECOND, percent, raised},
    sim::character::Aspects,
};

/// One use of a skill or list. It is learned as the event ends, or in a fight as the fight does.
#[derive(Clone, Copy, Debug, PartialEq, Message, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What was used.
    pub subject: Subject,
    /// The grade of the work, which scales the XP.
    pub grade: Grade,
    /// How much of a standard action it counts as, in percent. It scales XP and stats.
    pub weight: u32,
    /// Daring's multiplier, in percent. It scales XP alone.
    pub daring: u32,
    /// Its roll failed, so it counts at no higher a grade than the learner's own.
    pub failed: bool,
}

impl Lesson {
    /// For an action of this length.
    pub fn new(
        catalog: &Catalog,
        subject: impl Into<Subject>,
        grade: Grade,
        length: Millis,
    ) -> Self {
        let standard = Millis::from(catalog.rules.practice.standard_seconds.get()) * SECOND;
        Self {
            subject: subject.into(),
            grade,
            weight: (length * 100 / standard) as u32,
            daring: 100,
            failed: false,
        }
    }

    /// For something that is used in a round of a fight.
    pub fn of_round(catalog: &Catalog, subject: impl Into<Subject>, grade: Grade) -> Self {
        Self::new(catalog, subject, grade, catalog.round())
            .share(catalog.rules.practice.combat_share)
    }

    /// For a skill that a round calls on without rolling it.
    pub fn in_passing(catalog: &Catalog, skill: Id<Skill>, grade: Grade) -> Self {
        Self::new(catalog, skill, grade, catalog.round())
            .share(catalog.rules.practice.occasion_share)
    }

    /// So many percent of it.
    pub fn share(self, share: u8) -> Self {
        Self { weight: self.weight * u32::from(share) / 100, ..self }
    }

    /// What is left of it when its roll had this outcome. Daring adds nothing to a failure.
    pub fn after(self, catalog: &Catalog, outcome: Outcome) -> Self {
        let halvings = match outcome {
            Outcome::Failure => 0,
            Outcome::AbsoluteFailure => 1,
            Outcome::SpectacularFailure => 2,
            _ => return self,
        };
        Self {
            daring: 100,
            failed: true,
            ..self.share(catalog.rules.practice.failure_share >> halvings)
        }
    }

    /// The grade at which it teaches a character.
    pub fn grade_for(self, skills: Skills) -> Grade {
        if self.failed { self.grade.min(skills.own_grade(self.subject)) } else { self.grade }
    }

    /// Adds it to those that are held, as more weight on one that is otherwise the same.
    pub(crate) fn add_to(self, held: &mut Vec<Self>) {
        match held.iter_mut().find(|other| Self { weight: self.weight, ..**other } == self) {
            Some(other) => other.weight = other.weight.saturating_add(self.weight),
            None => held.push(self),
        }
    }

    /// The XP that it is worth to a character, in hundredths.
    pub fn xp(self, skills: Skills, aspects: Aspects) -> u64 {
        let (catalog, grade) = (skills.catalog, &skills.catalog[self.grade_for(skills)]);
        let aptitude = match self.subject {
            Subject::Skill(skill) => aspects.of(Aspect::Learning(catalog[skill].category)),
            Subject::List(list) => skills.list_aptitude(list),
        };
        let taper = catalog.rules.practice.taper(skills.ranks(self.subject), grade.ranks);
        let xp = percent(u64::from(grade.xp) * u64::from(self.weight), self.daring);
        raised(percent(xp, taper), aptitude)
    }
}
