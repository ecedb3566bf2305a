//! What is added to a skill's roll, term by term, and the roll itself.

use crate::{
    content::{Aspect, Deed, Grade, Id, Modifier, Skill},
    rules::{Difficulty, ManeuverOdds, Outcome, eased},
    sim::*,
};

/// A maneuver that is about to be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub skill: Id<Skill>,
    pub grade: Grade,
    pub difficulty: Difficulty,
    pub setting: Setting,
}

/// Which of the hour and the weather bear on a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sheltered,
    Indoors,
    Outdoors,
}

impl Setting {
    pub fn in_city(outdoors: bool) -> Self {
        if outdoors { Self::Outdoors } else { Self::Indoors }
    }
}

impl Check {
    /// A Medium maneuver that neither hour nor weather touches.
    pub fn plain(skill: Id<Skill>, grade: Grade) -> Self {
        Self { skill, grade, difficulty: Difficulty::Medium, setting: Setting::Sheltered }
    }
}

impl Hero<'_> {
    fn aspects_of(&self, skill: Id<Skill>) -> [Aspect; 2] {
        [Aspect::Skill(skill), Aspect::Category(self.catalog[skill].category)]
    }

    fn each_skill_term(&self, skill: Id<Skill>, term: &mut impl FnMut(Origin, i32)) {
        let rules = &self.catalog.rules;
        term(Origin::Ranks(skill), rules.rank_bands.bonus(self.ranks(skill)));
        for &stat in &self.catalog[skill].stats {
            term(Origin::Stat(stat), self.stat_bonus(stat));
        }
        term(Origin::Profession, rules.development.affinities[self.affinity(skill)].bonus.into());
        term(
            Origin::Modifiers,
            self.aspects_of(skill).map(|aspect| self.aspect(aspect)).iter().sum(),
        );
    }

    fn each_term(&self, check: Check, term: &mut impl FnMut(Origin, i32)) {
        let (catalog, aspects) = (self.catalog, self.aspects_of(check.skill));
        self.each_skill_term(check.skill, term);
        if check.setting != Setting::Sheltered {
            term(Origin::Night, self.by_night(&aspects));
        }
        if check.setting == Setting::Outdoors {
            let weather = self.weather();
            let amount = sum_of(&catalog[weather].modifiers, &aspects);
            let penalty = eased(amount.min(0).unsigned_abs().into(), self.aspect(Aspect::Shelter));
            term(Origin::Weather(weather), amount.max(0) - penalty as i32);
        }
        term(Origin::Challenge, -catalog.challenge(check.grade, catalog[check.skill].stats.len()));
        term(
            Origin::Difficulty(check.difficulty),
            catalog.rules.maneuver.modifier(check.difficulty),
        );
    }

    /// What the night adds to these aspects, if it is night.
    pub fn by_night(&self, aspects: &[Aspect]) -> i32 {
        if self.is_night() { sum_of(&self.catalog.rules.calendar.night, aspects) } else { 0 }
    }

    pub fn skill_bonus(&self, skill: Id<Skill>) -> i32 {
        let mut bonus = 0;
        self.each_skill_term(skill, &mut |_, amount| bonus += amount);
        bonus
    }

    /// A skill's bonus with the mean of its stats in place of their sum.
    pub fn one_stat_bonus(&self, skill: Id<Skill>) -> i32 {
        let stats = &self.catalog[skill].stats;
        let sum: i32 = stats.iter().map(|&stat| self.stat_bonus(stat)).sum();
        self.skill_bonus(skill) - sum + sum / stats.len() as i32
    }

    /// All that is added to the roll.
    pub fn modifier(&self, check: Check) -> i32 {
        let mut modifier = 0;
        self.each_term(check, &mut |_, amount| modifier += amount);
        modifier
    }

    pub fn odds(&self, check: Check) -> ManeuverOdds {
        self.catalog.odds(self.modifier(check))
    }

    /// The terms of a skill's bonus, each by its source.
    pub fn explain_skill(&self, skill: Id<Skill>) -> Vec<(Origin, i32)> {
        let mut terms = Vec::new();
        self.each_skill_term(skill, &mut |origin, amount| {
            self.itemise(skill, origin, amount, &mut terms)
        });
        terms
    }

    /// The terms of [`Self::modifier`], each by its source.
    pub fn explain(&self, check: Check) -> Vec<(Origin, i32)> {
        let mut terms = Vec::new();
        self.each_term(check, &mut |origin, amount| {
            self.itemise(check.skill, origin, amount, &mut terms)
        });
        terms
    }

    fn itemise(
        &self,
        skill: Id<Skill>,
        origin: Origin,
        amount: i32,
        terms: &mut Vec<(Origin, i32)>,
    ) {
        match origin {
            Origin::Modifiers => terms.extend(self.sources_of(&self.aspects_of(skill))),
            Origin::Profession | Origin::Night | Origin::Weather(_) if amount == 0 => {}
            _ => terms.push((origin, amount)),
        }
    }

    pub(crate) fn roll_with(&mut self, modifier: i32) -> Maneuver {
        let roll = self.dice.roll(self.catalog.rules.open_ended);
        Maneuver {
            outcome: self.catalog.rules.maneuver.outcome(roll.total + modifier),
            roll,
            modifier,
        }
    }

    /// Rolls a check, and learns from it as from an action of the given lesson.
    pub(crate) fn roll(&mut self, check: Check, lesson: Lesson) -> Maneuver {
        let mut maneuver = self.roll_with(self.modifier(check));
        if matches!(self.doing.action, Action::Exam(_))
            && check.skill == self.catalog.rules.skills.exams
            && std::mem::take(&mut self.academy.advantage)
        {
            maneuver =
                std::cmp::max_by_key(self.roll_with(maneuver.modifier), maneuver, Maneuver::total);
        }
        self.learn(self.lesson_after(lesson, maneuver.outcome));
        match maneuver.outcome {
            Outcome::AbsoluteSuccess => self.record.add(Deed::AbsoluteSuccesses, 1),
            Outcome::SpectacularFailure => self.record.add(Deed::SpectacularFailures, 1),
            _ => {}
        }
        maneuver
    }

    /// Rolls a check that was the whole of the action now ending.
    pub(crate) fn roll_action(&mut self, check: Check) -> Maneuver {
        self.record.add(Deed::Actions, 1);
        self.roll(check, self.lesson(check.skill, check.grade, self.length_of(self.doing.action)))
    }
}

fn sum_of(modifiers: &[Modifier], aspects: &[Aspect]) -> i32 {
    let bearing = modifiers.iter().filter(|(aspect, _)| aspects.contains(aspect));
    bearing.map(|&(_, amount)| i32::from(amount)).sum()
}
