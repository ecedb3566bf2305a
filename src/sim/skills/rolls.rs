//! Rolling a check, and learning from it.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, ResMut},
};

use super::{Check, Checks, Lesson};
use crate::{
    content::{Catalog, Deed, Grade, Occasion},
    rules::{Millis, Outcome},
    sim::{character::Did, engine::Dice, journal::Maneuver},
};

/// The dice, with the lessons and deeds that a roll gives rise to.
#[derive(SystemParam)]
pub struct Rolls<'w> {
    /// The game's one generator. Each draw changes all that follow.
    pub dice: ResMut<'w, Dice>,
    lessons: MessageWriter<'w, Lesson>,
    deeds: MessageWriter<'w, Did>,
}

impl Rolls<'_> {
    /// Sends a lesson, which becomes XP when the event is reckoned.
    pub fn learn(&mut self, lesson: Lesson) {
        self.lessons.write(lesson);
    }

    /// Trains the skills that an occasion calls on without rolling them.
    pub fn learn_on(&mut self, catalog: &Catalog, occasion: Occasion, grade: Grade) {
        for &skill in catalog.trained_by(occasion) {
            self.learn(Lesson::in_passing(catalog, skill, grade));
        }
    }

    /// Counts a deed once.
    pub fn did(&mut self, deed: Deed) {
        self.deeds.write(Did(deed, 1));
    }

    /// Rolls a check, and learns from it as from an action of the given lesson.
    pub fn check(&mut self, checks: Checks, check: Check, lesson: Lesson) -> Maneuver {
        let maneuver = self.dice.maneuver(checks.skills.catalog, checks.modifier(check));
        self.learn_from(checks.skills.catalog, maneuver.outcome, lesson);
        maneuver
    }

    /// Rolls a check that was the whole of an action of this length.
    pub fn action(&mut self, checks: Checks, check: Check, length: Millis) -> Maneuver {
        self.did(Deed::Actions);
        self.check(
            checks,
            check,
            Lesson::new(checks.skills.catalog, check.skill, check.grade, length),
        )
    }

    pub(crate) fn learn_from(&mut self, catalog: &Catalog, outcome: Outcome, lesson: Lesson) {
        self.learn(lesson.after(catalog, outcome));
        match outcome {
            Outcome::AbsoluteSuccess => self.did(Deed::AbsoluteSuccesses),
            Outcome::SpectacularFailure => self.did(Deed::SpectacularFailures),
            _ => {}
        }
    }
}
