//! Studying for a talent beside other work, and the Muse check at the end.

use bevy::prelude::{Commands, In, Res, ResMut, Single};
use serde::{Deserialize, Serialize};

use super::{Academy, Tutors};
use crate::{
    content::{Aptitude, Catalog, CourseRules, Deed, Id, Talent, Venue},
    rules::{Millis, percent},
    sim::{
        character::{DevelopmentPoints, Did, Sheet},
        city::{Account, Wallet},
        companions::visitor::Visit,
        engine::{Clock, Dice},
        journal::Event,
    },
};

/// A course of study that runs beside other work.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// What is learned if the Muse check succeeds.
    pub talent: Id<Talent>,
    /// When it began, by the game clock.
    pub began: Millis,
    /// When it will end, by the game clock.
    pub ends: Millis,
    /// Thrown at the start and seen at the end, so that reloading changes nothing.
    die: u8,
}

impl Tutors<'_> {
    /// The game hours that a course takes, and its fee.
    pub fn course_terms(
        &self,
        rules: &CourseRules,
        talent: Id<Talent>,
        mentored: bool,
    ) -> (u64, u64) {
        let Sheet { catalog, skills, .. } = self.visitor.sheet;
        let karma = u64::from(catalog[talent].karma.get());
        let hours = karma * u64::from(rules.hours_a_karma);
        let fee =
            karma * u64::from(rules.mentor_gold_a_karma_a_level) * u64::from(skills.career.level);
        if mentored { (percent(hours, rules.mentored_share), fee) } else { (hours, 0) }
    }
}

impl Academy {
    /// Muse, and what earlier failures have taught.
    pub fn muse_for(&self, rules: &CourseRules, talent: Id<Talent>) -> u16 {
        let failures = self.failures.get(&talent).copied().unwrap_or(0);
        u16::from(self.aptitudes[Aptitude::Muse])
            + u16::from(failures) * u16::from(rules.retake_bonus)
    }

    /// Whether a course that ended on this die would be passed.
    pub fn passes_course(
        &self,
        catalog: &Catalog,
        rules: &CourseRules,
        talent: Id<Talent>,
        die: u8,
    ) -> bool {
        let total = self.muse_for(rules, talent).saturating_add(die.into());
        rules.difficulty_of(&catalog[talent]).is_none_or(|needed| total >= needed)
    }
}

pub(super) fn enrol(
    In((talent, ends, fee)): In<(Id<Talent>, Millis, u64)>,
    clock: Res<Clock>,
    mut academy: Single<&mut Academy>,
    mut wallet: Wallet,
    mut dice: ResMut<Dice>,
) {
    wallet.spend(Account::Tuition, fee);
    academy.course = Some(Course { talent, began: clock.now, ends, die: dice.d20() });
}

pub(super) fn finish_course(
    visit: Visit,
    hero: Single<(&mut Academy, &mut DevelopmentPoints)>,
    mut commands: Commands,
) {
    let (Sheet { catalog, now, .. }, (mut academy, mut points)) =
        (visit.sheet.get(), hero.into_inner());
    let Some(Course { talent, die, .. }) = academy.course.filter(|course| course.ends <= now)
    else {
        return;
    };
    let Some(rules) = visit.rules(Venue::Academy, &catalog.companions.academy) else { return };
    academy.course = None;
    if academy.passes_course(catalog, &rules.courses, talent, die) {
        points.gain(rules.courses.dp_for(&catalog[talent]));
        academy.failures.remove(&talent);
        academy.talents.insert(talent);
        commands.write_message(Did(Deed::CoursesPassed, 1));
        commands.queue(Event::Talent(talent));
    } else {
        let failures = academy.failures.entry(talent).or_default();
        *failures = failures.saturating_add(1);
        commands.queue(Event::CourseFailed(talent, die));
    }
}
