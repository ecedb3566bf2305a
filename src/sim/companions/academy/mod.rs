//! The Academy and the Pit: karma, talents, courses and bouts.

mod courses;
mod pit;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{App, Component, IntoScheduleConfigs};
pub use courses::Course;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::{
    content::{AcademyRules, Aptitude, First, Id, Rival, Talent, Venue},
    sim::*,
};

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Academy {
    /// What is earned follows from the record, so nothing that can be repeated adds to it.
    pub karma_spent: u64,
    pub aptitudes: EnumMap<Aptitude, u8>,
    pub talents: BTreeSet<Id<Talent>>,
    /// Bought, and waiting for a night's sleep.
    pub dormant: BTreeSet<Id<Talent>>,
    pub course: Option<Course>,
    pub failures: BTreeMap<Id<Talent>, u8>,
    /// Held for the next exam or bout.
    pub advantage: bool,
    pub rivals_beaten: BTreeSet<Id<Rival>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AcademyRequest {
    BuyTalent(Id<Talent>),
    Raise(Aptitude),
    BuyAdvantage,
    /// With or without a mentor.
    Enrol(Id<Talent>, bool),
    Withdraw,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step::Pursuit, pit::finish_bout.in_set(Order::Academy))
        .add_systems(Step::Hour, courses::finish_course.in_set(Order::Academy));
}

impl<'a> Hero<'a> {
    pub fn academy_rules(&self) -> Result<&'a AcademyRules, Refusal> {
        self.may_visit(Venue::Academy)?;
        self.catalog.companions.academy.as_ref().ok_or(Refusal::Unavailable)
    }

    pub fn firsts(&self, kind: First) -> u64 {
        let record = &self.record;
        let count = match kind {
            First::Task => record.tasks_done.len(),
            First::Kill => record.kills.len(),
            First::Floor => record.floors_cleared.values().map(|&floors| usize::from(floors)).sum(),
            First::Heist => record.heists_pulled.len(),
            First::Medal => record.medals.len(),
            First::Rival => self.academy.rivals_beaten.len(),
            First::Voyage => self.harbor.sailed.len(),
        };
        count as u64
    }

    /// Unspent.
    pub fn karma(&self) -> u64 {
        let rates = self.catalog.companions.academy.iter().flat_map(|rules| rules.karma);
        let earned: u64 = rates.map(|(kind, rate)| self.firsts(kind) * u64::from(rate)).sum();
        earned.saturating_sub(self.academy.karma_spent)
    }

    pub(super) fn has_karma(&self, price: u64) -> Verdict {
        require(self.karma() >= price, Refusal::Karma(price))
    }

    pub(super) fn spend_karma(&mut self, price: u64) {
        self.academy.karma_spent = self.academy.karma_spent.saturating_add(price);
    }

    pub fn aptitude_price(&self, rules: &AcademyRules, aptitude: Aptitude) -> u64 {
        u64::from(rules.aptitude_price) * (u64::from(self.academy.aptitudes[aptitude]) + 1)
    }

    /// Whether a talent is still to be had, and its prerequisites are met.
    pub fn may_learn(&self, talent: Id<Talent>) -> Result<(), Refusal> {
        let academy = &self.academy;
        let studied = academy.course.is_some_and(|course| course.talent == talent);
        let held = academy.talents.contains(&talent) || academy.dormant.contains(&talent);
        require(!held && !studied, Refusal::AlreadyDone)
            .and(self.meets(&self.catalog[talent].needs))
    }

    pub(crate) fn may_ask_tutors(&self, request: AcademyRequest) -> Verdict {
        let rules = self.academy_rules()?;
        match request {
            AcademyRequest::BuyTalent(talent) => {
                self.may_learn(talent).and(self.has_karma(self.catalog[talent].karma.get().into()))
            }
            AcademyRequest::Raise(aptitude) => {
                let room = self.academy.aptitudes[aptitude] < rules.highest_aptitude;
                require(room, Refusal::Limit(rules.highest_aptitude.into()))?;
                self.has_karma(self.aptitude_price(rules, aptitude))
            }
            AcademyRequest::BuyAdvantage => require(!self.academy.advantage, Refusal::AlreadyDone)
                .and(self.has_karma(rules.advantage_price.into())),
            AcademyRequest::Enrol(talent, mentored) => {
                self.may_learn(talent)?;
                require(self.academy.course.is_none(), Refusal::Limit(1))?;
                self.affords(self.course_terms(&rules.courses, talent, mentored).1)
            }
            AcademyRequest::Withdraw => {
                require(self.academy.course.is_some(), Refusal::Unavailable)
            }
        }
    }

    pub(crate) fn ask_tutors(&mut self, request: AcademyRequest) {
        let Ok(rules) = self.academy_rules() else { return };
        match request {
            AcademyRequest::BuyTalent(talent) => {
                self.spend_karma(self.catalog[talent].karma.get().into());
                self.academy.dormant.insert(talent);
            }
            AcademyRequest::Raise(aptitude) => {
                self.spend_karma(self.aptitude_price(rules, aptitude));
                self.academy.aptitudes[aptitude] += 1;
            }
            AcademyRequest::BuyAdvantage => {
                self.spend_karma(rules.advantage_price.into());
                self.academy.advantage = true;
            }
            AcademyRequest::Enrol(talent, mentored) => self.enrol(&rules.courses, talent, mentored),
            AcademyRequest::Withdraw => self.academy.course = None,
        }
    }

    pub(crate) fn wake_talents(&mut self) {
        std::mem::take(&mut self.academy.dormant)
            .into_iter()
            .for_each(|talent| self.gain_talent(talent));
    }

    fn gain_talent(&mut self, talent: Id<Talent>) {
        self.academy.talents.insert(talent);
        self.derived.stale = true;
        self.chronicle(Event::Talent(talent));
    }
}
