//! The companion systems' work that takes the hero's own time, and the record of its dice.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Case, Deed, Grade, Id, Item, Merchant, Rival, Skill, Teacher, Technique},
    rules::{HOUR, Millis, Outcome, SECOND},
    sim::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pursuit {
    Unlock(Id<Teacher>),
    Session(Id<Technique>),
    Case(Id<Case>),
    /// A poisoning, treated with another case's antidote.
    Makeshift(Id<Case>, Id<Item>),
    Bout(Id<Rival>),
}

/// A case, and what the player chose to use in place of its antidote, if anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Treatment {
    pub case: Id<Case>,
    pub makeshift: Option<Id<Item>>,
}

impl From<Id<Case>> for Treatment {
    fn from(case: Id<Case>) -> Self {
        Self { case, makeshift: None }
    }
}

impl Pursuit {
    pub fn treatment(self) -> Option<Treatment> {
        match self {
            Self::Case(case) => Some(case.into()),
            Self::Makeshift(case, dose) => Some(Treatment { case, makeshift: Some(dose) }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Pursuit(Pursuit),
    Haggling(Id<Merchant>),
}

/// Small dice that were thrown together, each with whether it succeeded.
#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    pub ours: bool,
    pub faces: Vec<(u8, bool)>,
}

impl Volley {
    pub(super) fn single(ours: bool, die: u8, succeeded: bool) -> Self {
        Self { ours, faces: vec![(die, succeeded)] }
    }

    pub fn successes(&self) -> usize {
        self.faces.iter().filter(|face| face.1).count()
    }
}

/// All the small dice of one action, and how it came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub at: Millis,
    pub cause: Cause,
    pub volleys: Vec<Volley>,
    pub won: bool,
    /// Won, or else lost.
    pub gold: u64,
}

impl Hero<'_> {
    pub(crate) fn may_pursue(&self, pursuit: Pursuit) -> Verdict {
        match pursuit {
            Pursuit::Unlock(teacher) => self.may_unlock(teacher),
            Pursuit::Session(technique) => self.may_train(technique),
            Pursuit::Case(case) => self.may_treat(case.into()),
            Pursuit::Makeshift(case, dose) => {
                self.may_treat(Treatment { case, makeshift: Some(dose) })
            }
            Pursuit::Bout(rival) => self.may_fight(rival),
        }
    }

    /// Whether there is nothing more to be had from it.
    pub(crate) fn is_fulfilled(&self, pursuit: Pursuit) -> bool {
        matches!(pursuit, Pursuit::Unlock(teacher) if self.scriptorium.teachers.contains(&teacher))
    }

    pub(crate) fn length_of_pursuit(&self, pursuit: Pursuit) -> Millis {
        let (companions, usual) = (&self.catalog.companions, self.catalog.rules.seconds.inscribe);
        let seconds = match pursuit {
            Pursuit::Unlock(_) => None,
            Pursuit::Session(_) => companions.hall.as_ref().map(|hall| hall.session_seconds),
            Pursuit::Case(_) | Pursuit::Makeshift(..) => {
                companions.hall.as_ref().map(|hall| hall.temple.seconds)
            }
            Pursuit::Bout(_) => companions.academy.as_ref().map(|academy| academy.pit.seconds),
        };
        Millis::from(seconds.unwrap_or(usual).get()) * SECOND
    }

    /// What an hour of a pursuit brings, given the mean of one try.
    pub fn hourly(&self, pursuit: Pursuit, mean: f64) -> f64 {
        mean * HOUR as f64 / self.length_of_pursuit(pursuit) as f64
    }

    /// The pursuit now ending, if it can still be done.
    pub(super) fn pursuit(&self) -> Option<Pursuit> {
        let Action::Pursuit(pursuit) = self.doing.action else { return None };
        self.may_pursue(pursuit).ok().map(|()| pursuit)
    }

    pub(super) fn close_pursuit(
        &mut self,
        pursuit: Pursuit,
        volleys: Vec<Volley>,
        won: bool,
        gold: u64,
    ) {
        self.record.add(Deed::Actions, 1);
        self.plan.count_repeat();
        self.journal.last_throw =
            Some(Throw { at: self.now, cause: Cause::Pursuit(pursuit), volleys, won, gold });
    }

    /// Trains a skill as a task of the same length and grade would.
    pub(super) fn learn_from_pursuit(&mut self, skill: Id<Skill>, grade: Grade, won: bool) {
        let lesson = self.lesson(skill, grade, self.length_of(self.doing.action));
        self.learn(
            self.lesson_after(
                lesson,
                if won { Outcome::CompleteSuccess } else { Outcome::Failure },
            ),
        );
    }
}
