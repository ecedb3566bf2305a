//! Studying for a talent beside other work, and the Muse check at the end.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Aptitude, CourseRules, Deed, Id, Talent},
    rules::{Millis, percent},
    sim::*,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub talent: Id<Talent>,
    pub began: Millis,
    pub ends: Millis,
    /// Thrown at the start and seen at the end, so that reloading changes nothing.
    die: u8,
}

pub(super) fn finish_course(hero: HeroParam) {
    let mut hero = hero.open();
    let (Ok(rules), now) = (hero.academy_rules(), hero.now) else { return };
    let Some(Course { talent, die, .. }) = hero.academy.course.take_if(|course| course.ends <= now)
    else {
        return;
    };
    if hero.passes_course(&rules.courses, talent, die) {
        hero.career.dp = hero.career.dp.saturating_add(rules.courses.dp_for(&hero.catalog[talent]));
        hero.record.add(Deed::CoursesPassed, 1);
        hero.academy.failures.remove(&talent);
        hero.gain_talent(talent);
    } else {
        let failures = hero.academy.failures.entry(talent).or_default();
        *failures = failures.saturating_add(1);
        hero.chronicle(Event::CourseFailed(talent, die));
    }
}

impl Hero<'_> {
    /// The game hours that a course takes, and its fee.
    pub fn course_terms(
        &self,
        rules: &CourseRules,
        talent: Id<Talent>,
        mentored: bool,
    ) -> (u64, u64) {
        let karma = u64::from(self.catalog[talent].karma.get());
        let hours = karma * u64::from(rules.hours_a_karma);
        let fee =
            karma * u64::from(rules.mentor_gold_a_karma_a_level) * u64::from(self.career.level);
        if mentored { (percent(hours, rules.mentored_share), fee) } else { (hours, 0) }
    }

    /// Muse, and what earlier failures have taught.
    pub fn muse_for(&self, rules: &CourseRules, talent: Id<Talent>) -> u16 {
        let failures = self.academy.failures.get(&talent).copied().unwrap_or(0);
        u16::from(self.academy.aptitudes[Aptitude::Muse])
            + u16::from(failures) * u16::from(rules.retake_bonus)
    }

    pub fn passes_course(&self, rules: &CourseRules, talent: Id<Talent>, die: u8) -> bool {
        let total = self.muse_for(rules, talent).saturating_add(die.into());
        rules.difficulty_of(&self.catalog[talent]).is_none_or(|needed| total >= needed)
    }

    pub(super) fn enrol(&mut self, rules: &CourseRules, talent: Id<Talent>, mentored: bool) {
        let (hours, fee) = self.course_terms(rules, talent, mentored);
        self.spend(Account::Tuition, fee);
        self.academy.course =
            Some(Course { talent, began: self.now, ends: self.hours_on(hours), die: self.d20() });
    }
}
