//! The Review Board's exams, which license a list's spells in order.

use bevy::prelude::{Commands, Component, In, Query, ResMut, Single, With};

use crate::{
    content::{Aspect, Catalog, Deed, Id, Requirement, Spell, SpellList},
    rules::{Millis, SECOND, eased, percent},
    sim::{
        character::{Player, Sheet},
        city::{Account, Purse, Wallet},
        engine::{Refusal, Verdict, require},
        journal::{Attempt, Event, Maneuver, RollLog, Trial},
        plan::{Action, CurrentAction, Plan, Setback, listed_length},
        skills::{Check, Lesson, ReadChecks, Rolls, Skills, StudyIndex},
    },
};

/// How far the Board has examined a list. It is on the list's entity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component)]
#[require(ExamCredit)]
pub struct Licence {
    /// The highest spell number that the Board allows.
    pub number: u16,
}

/// Paid towards a list's next exam.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Component)]
pub struct ExamCredit(pub u64);

/// While it is held, the next exam is rolled twice and the better roll is kept.
#[derive(Clone, Copy, Debug, Default, Component)]
pub struct Advantage(pub bool);

/// The Board's terms for one character.
#[derive(Clone, Copy)]
pub struct Board<'a>(pub Sheet<'a>);

fn next_exam(skills: Skills, list: Id<SpellList>) -> Option<Id<Spell>> {
    skills.catalog[list].spell(skills.licence(list).number.saturating_add(1))
}

/// The roll that passes a spell's exam.
pub fn exam_check(catalog: &Catalog, spell: Id<Spell>) -> Check {
    Check {
        difficulty: catalog.rules.exam_difficulty,
        ..Check::plain(catalog.rules.skills.exams, catalog.licence(spell).exam)
    }
}

impl Board<'_> {
    /// The spell that the Board would examine next.
    pub fn next_exam(&self, list: Id<SpellList>) -> Option<Id<Spell>> {
        next_exam(self.0.skills, list)
    }

    /// What is still to pay. Discounts never stack: the best one applies.
    pub fn exam_fee(&self, spell: Id<Spell>) -> u64 {
        let Sheet { catalog, skills, aspects, tuition, .. } = self.0;
        let (list, listed) = (catalog[spell].list, catalog.licence(spell).fee);
        let share = if skills.is_in_focus(list) { catalog.rules.focus.fee_share } else { 100 };
        let share = share.min(tuition.share(catalog, list, catalog[spell].number));
        let fee = percent(listed, share).min(eased(listed, aspects.of(Aspect::Fees)));
        let credit =
            if self.next_exam(list) == Some(spell) { skills.study(list).credit.0 } else { 0 };
        fee.saturating_sub(credit)
    }

    /// What the next exam, and any more up to this number, cost at this moment.
    pub fn fees_up_to(&self, list: Id<SpellList>, up_to: u16) -> u64 {
        let first = self.0.skills.licence(list).number.saturating_add(1);
        let spells =
            (first..=up_to.max(first)).map_while(|number| self.0.catalog[list].spell(number));
        spells.fold(0, |sum, spell| sum.saturating_add(self.exam_fee(spell)))
    }

    /// Whether the hero has the rank and level for a spell's exam.
    pub fn qualifies_for(&self, spell: Id<Spell>) -> Verdict {
        let Sheet { catalog, skills, requirements, .. } = self.0;
        let (list, number) = (catalog[spell].list, catalog[spell].number);
        let cap = skills.rank_cap(list.into());
        require(number <= cap, Refusal::RankCap(cap))?;
        require(skills.ranks(list) >= number, Refusal::Unearned(number))?;
        requirements.meets(&[Requirement::Level(catalog.licence(spell).level)])
    }

    pub(crate) fn may_sit_exam(
        &self,
        list: Id<SpellList>,
        purse: &Purse,
    ) -> Result<Id<Spell>, Refusal> {
        let spell = self.next_exam(list).ok_or(Refusal::ListComplete)?;
        self.qualifies_for(spell)?;
        purse.affords(self.exam_fee(spell)).map(|()| spell)
    }
}

/// The fee stands as credit until the exam is passed.
pub(crate) fn pay_for_exam(
    In((list, fee)): In<(Id<SpellList>, u64)>,
    index: Single<&StudyIndex, With<Player>>,
    mut credits: Query<&mut ExamCredit>,
    mut wallet: Wallet,
) {
    if let Some(mut credit) = index.get(list).and_then(|study| credits.get_mut(study).ok()) {
        wallet.spend(Account::Board, fee);
        credit.0 += fee;
    }
}

pub(super) fn finish_exam(
    reads: ReadChecks,
    mut current: ResMut<CurrentAction>,
    mut advantage: Single<&mut Advantage>,
    mut rolls: Rolls,
    mut plan: ResMut<Plan>,
    mut log: ResMut<RollLog>,
    mut commands: Commands,
) {
    let (catalog, checks, Action::Exam(spell)) = (reads.catalog(), reads.get(), current.action)
    else {
        return;
    };
    let (list, number) = (catalog[spell].list, catalog[spell].number);
    let Some(study) =
        checks.skills.entity(list).filter(|_| next_exam(checks.skills, list) == Some(spell))
    else {
        return;
    };
    let check = exam_check(catalog, spell);
    let mut maneuver = rolls.dice.maneuver(catalog, checks.modifier(check));
    if std::mem::take(&mut advantage.0) {
        maneuver = std::cmp::max_by_key(
            rolls.dice.maneuver(catalog, maneuver.modifier),
            maneuver,
            Maneuver::total,
        );
    }
    rolls.did(Deed::Actions);
    rolls.learn_from(
        catalog,
        maneuver.outcome,
        Lesson::new(catalog, check.skill, check.grade, listed_length(catalog, current.action)),
    );
    if maneuver.outcome.succeeded() {
        commands.entity(study).insert((Licence { number }, ExamCredit(0)));
        rolls.did(Deed::ExamsPassed);
        commands.queue(Event::Licensed(spell));
    } else {
        plan.errands.retain(|errand| !errand.is_exam_in(list));
        let wait = Millis::from(catalog.rules.seconds.failed_exam.get()) * SECOND;
        *current = CurrentAction::setback(Setback::FailedExam, reads.clock.now, wait);
    }
    log.report(Attempt::new(reads.clock.now, Trial::Exam(spell), maneuver));
}
