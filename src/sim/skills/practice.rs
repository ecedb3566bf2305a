//! Practice XP: how doing a thing turns into ranks, stats and levels.

use bevy::prelude::Component;

use crate::{
    content::{Aspect, Deed, Grade},
    rules::{Millis, Outcome, SECOND, percent, raised},
    sim::*,
};

/// One use of a skill or list.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub subject: Subject,
    pub grade: Grade,
    /// How much of a standard action it counts as, in percent. It scales XP and stats.
    pub weight: u32,
    /// Daring's multiplier, in percent. It scales XP alone.
    pub daring: u32,
}

impl Lesson {
    pub fn share(self, share: u8) -> Self {
        Self { weight: self.weight * u32::from(share) / 100, ..self }
    }
}

/// The lessons of the current event, waiting to be learned.
#[derive(Default, Component)]
pub struct Lessons {
    pending: Vec<Lesson>,
    /// Set in a forecast, which counts XP but asks how the hero fares as they are.
    pub frozen: bool,
}

pub(in crate::sim) fn award_practice_xp(hero: HeroParam) {
    hero.open().absorb_lessons();
}

impl Hero<'_> {
    pub(crate) fn absorb_lessons(&mut self) {
        let catalog = self.catalog;
        while let Some(lesson) = self.lessons.pending.pop() {
            let xp = self.xp_of(lesson);
            self.journal.ledger.tally.xp = self.journal.ledger.tally.xp.saturating_add(xp);
            if self.lessons.frozen {
                continue;
            }
            if let Subject::Skill(skill) = lesson.subject {
                let gain = percent(self.stat_gain(lesson.grade), lesson.weight);
                for &stat in &catalog[skill].stats {
                    self.train_stat(stat, gain);
                }
            }
            if let Some(ranks) = self.practise(lesson.subject, xp) {
                self.record.add(Deed::RanksPractised, 1);
                self.chronicle(Event::Rank(lesson.subject, ranks));
            }
            self.gain_level_xp(xp);
        }
    }

    /// In thousandths. It stops rising at the first grade beyond the hero's best stat, or one who
    /// can just survive a far harder floor would outgrow it in an hour, and then the next.
    fn stat_gain(&self, grade: Grade) -> u64 {
        let (catalog, best) = (self.catalog, self.stats.values.values().copied().max());
        let beyond = |&step: &Grade| Some(catalog[step].stat) > best;
        let limit = if beyond(&grade) { catalog.grades().find(beyond) } else { None };
        catalog[limit.unwrap_or(grade)].stat_gain
    }

    /// A lesson for an action of this length.
    pub fn lesson(&self, subject: impl Into<Subject>, grade: Grade, length: Millis) -> Lesson {
        let standard = Millis::from(self.catalog.rules.practice.standard_seconds.get()) * SECOND;
        Lesson {
            subject: subject.into(),
            grade,
            weight: (length * 100 / standard) as u32,
            daring: 100,
        }
    }

    /// What is left of a lesson when its roll had this outcome.
    pub fn lesson_after(&self, lesson: Lesson, outcome: Outcome) -> Lesson {
        if outcome.succeeded() {
            lesson
        } else {
            lesson.share(self.catalog.rules.practice.failure_share)
        }
    }

    pub(crate) fn learn(&mut self, lesson: Lesson) {
        self.lessons.pending.push(lesson);
    }

    /// The XP that a lesson is worth to this hero, in hundredths.
    pub fn xp_of(&self, lesson: Lesson) -> u64 {
        let (catalog, grade) = (self.catalog, &self.catalog[lesson.grade]);
        let aptitude = match lesson.subject {
            Subject::Skill(skill) => self.aspect(Aspect::Learning(catalog[skill].category)),
            Subject::List(list) => self.list_aptitude(list),
        };
        let taper = catalog.rules.practice.taper(self.ranks(lesson.subject), grade.ranks);
        let xp = percent(u64::from(grade.xp) * u64::from(lesson.weight), lesson.daring);
        raised(percent(xp, taper), aptitude)
    }

    /// Adds XP, and returns the new total of ranks if it rose.
    pub(crate) fn practise(&mut self, subject: Subject, xp: u64) -> Option<u16> {
        let (mut held, mut needed) = self.rank_progress(subject)?;
        held = held.saturating_add(xp);
        let mut rose = false;
        while held >= needed {
            held -= needed;
            rose = true;
            self.study_mut(subject).0.practice += 1;
            match self.rank_progress(subject) {
                Some((_, next)) => needed = next,
                None => held = 0,
            }
        }
        self.study_mut(subject).1.0 = held;
        self.derived.stale |= rose;
        rose.then(|| self.ranks(subject))
    }
}
