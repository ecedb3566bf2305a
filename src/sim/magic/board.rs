//! The Review Board's exams, which license a list's spells in order.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Deed, Id, Requirement, Spell, SpellList},
    rules::{ManeuverOdds, Millis, SECOND, eased, percent},
    sim::*,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Licence {
    /// The highest spell number that the Board allows.
    pub number: u16,
    /// Paid towards the next exam.
    pub credit: u64,
}

impl Licence {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

pub(in crate::sim) fn finish_exam(hero: HeroParam) {
    let mut hero = hero.open();
    let Action::Exam(spell) = hero.doing.action else { return };
    let (list, number) = (hero.catalog[spell].list, hero.catalog[spell].number);
    if hero.next_exam(list) != Some(spell) {
        return;
    }
    let maneuver = hero.roll_action(hero.exam_check(spell));
    if maneuver.outcome.succeeded() {
        *hero.licence_mut(list) = Licence { number, credit: 0 };
        hero.derived.stale = true;
        hero.record.add(Deed::ExamsPassed, 1);
        hero.chronicle(Event::Licensed(spell));
    } else {
        hero.plan
            .errands
            .retain(|errand| !matches!(*errand, Errand::Exams(booked, _) if booked == list));
        let wait = Millis::from(hero.catalog.rules.seconds.failed_exam.get()) * SECOND;
        hero.begin(Action::Setback(Setback::FailedExam, wait));
    }
    hero.report(hero.attempt(Trial::Exam(spell), maneuver));
}

impl Hero<'_> {
    pub fn licence(&self, list: Id<SpellList>) -> Licence {
        self.licences[list.index()]
    }

    fn licence_mut(&mut self, list: Id<SpellList>) -> &mut Licence {
        &mut self.licences[list.index()]
    }

    /// The spell that the Board would examine next.
    pub fn next_exam(&self, list: Id<SpellList>) -> Option<Id<Spell>> {
        self.catalog[list].spell(self.licence(list).number.saturating_add(1))
    }

    pub fn exam_check(&self, spell: Id<Spell>) -> Check {
        let rules = &self.catalog.rules;
        Check {
            difficulty: rules.exam_difficulty,
            ..Check::plain(rules.skills.exams, self.catalog.licence(spell).exam)
        }
    }

    pub fn exam_odds(&self, spell: Id<Spell>) -> ManeuverOdds {
        let odds = self.odds(self.exam_check(spell));
        if self.academy.advantage { odds.better_of_two() } else { odds }
    }

    /// What is still to pay. Discounts never stack: the best one applies.
    pub fn exam_fee(&self, spell: Id<Spell>) -> u64 {
        let (list, listed) = (self.catalog[spell].list, self.catalog.licence(spell).fee);
        let share = if self.is_in_focus(list) { self.catalog.rules.focus.fee_share } else { 100 };
        let share = share.min(self.tuition_share(list, self.catalog[spell].number));
        let fee = percent(listed, share).min(eased(listed, self.aspect(Aspect::Fees)));
        let credit =
            if self.next_exam(list) == Some(spell) { self.licence(list).credit } else { 0 };
        fee.saturating_sub(credit)
    }

    /// Whether the hero has the rank and level for a spell's exam.
    pub fn qualifies_for(&self, spell: Id<Spell>) -> Result<(), Refusal> {
        let (list, number) = (self.catalog[spell].list, self.catalog[spell].number);
        let cap = self.rank_cap(list.into());
        require(number <= cap, Refusal::RankCap(cap))?;
        require(self.ranks(list) >= number, Refusal::Unearned(number))?;
        self.meets(&[Requirement::Level(self.catalog.licence(spell).level)])
    }

    fn may_sit_exam(&self, list: Id<SpellList>) -> Result<Id<Spell>, Refusal> {
        let spell = self.next_exam(list).ok_or(Refusal::ListComplete)?;
        self.qualifies_for(spell)?;
        self.affords(self.exam_fee(spell)).map(|()| spell)
    }

    pub fn is_being_examined(&self, list: Id<SpellList>) -> bool {
        matches!(self.doing.action, Action::Exam(spell) if self.catalog[spell].list == list)
            || self
                .plan
                .errands
                .iter()
                .any(|errand| matches!(*errand, Errand::Exams(booked, _) if booked == list))
    }

    pub(crate) fn may_book_exam(&self, list: Id<SpellList>) -> Verdict {
        require(!self.is_being_examined(list), Refusal::AlreadyDone)?;
        self.may_sit_exam(list).and(self.plan.has_room_for_errand())
    }

    /// Pays for the list's next exam, and books the one after if more were asked for.
    pub(crate) fn begin_exam(&mut self, list: Id<SpellList>, up_to: u16) -> Option<Action> {
        let spell = self.may_sit_exam(list).ok()?;
        let fee = self.exam_fee(spell);
        self.spend(Account::Board, fee);
        self.licence_mut(list).credit += fee;
        if self.catalog[spell].number < up_to {
            self.plan.errands.push_front(Errand::Exams(list, up_to));
        }
        Some(Action::Exam(spell))
    }
}
