//! The small dice of the companion systems, and how a pursuit ends.

use std::num::NonZeroU16;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Resource},
};

use crate::{
    content::{Catalog, Deed, Grade, Id, Merchant, Skill},
    rules::{Millis, Outcome, SECOND},
    sim::{
        plan::{Action, Activity, CurrentAction, Plan, Pursuit, ReadMeans},
        skills::{Lesson, Rolls},
    },
};

/// No real contest is this long, but a tampered generator might never end one.
pub(super) const MOST_VOLLEYS: usize = 2000;

/// What small dice were thrown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A session, case, bout or the like.
    Pursuit(Pursuit),
    /// An opposed roll against this merchant.
    Haggling(Id<Merchant>),
}

/// Small dice that were thrown together, each with whether it succeeded.
#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    /// Whether they were the hero's, and not the opponent's.
    pub ours: bool,
    /// Each die's face, and whether it succeeded.
    pub faces: Vec<(u8, bool)>,
}

impl Volley {
    pub(super) fn single(ours: bool, die: u8, succeeded: bool) -> Self {
        Self { ours, faces: vec![(die, succeeded)] }
    }

    /// How many of the dice succeeded.
    pub fn successes(&self) -> usize {
        self.faces.iter().filter(|face| face.1).count()
    }
}

/// All the small dice of one action, and how it came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    /// When it happened, by the game clock.
    pub at: Millis,
    /// What they were thrown for.
    pub cause: Cause,
    /// In the order in which they were thrown.
    pub volleys: Vec<Volley>,
    /// Whether the hero came out ahead.
    pub won: bool,
    /// Won, or else lost.
    pub gold: u64,
}

/// Kept to be shown.
#[derive(Default, Resource)]
pub struct LastThrow(pub Option<Throw>);

/// A run condition: whether the action that is ending is a pursuit that these rules cover, and
/// that can still be done.
pub(super) fn is_ending(
    wanted: fn(Pursuit) -> bool,
) -> impl Fn(Res<CurrentAction>, ReadMeans) -> bool {
    move |current, means| matches!(current.action, Action::Pursuit(pursuit) if wanted(pursuit) && means.get().may_begin(Activity::Pursuit(pursuit)).is_ok())
}

/// The dice of a pursuit, and the writing up of its end.
#[derive(SystemParam)]
pub(super) struct Pursuing<'w> {
    current: Res<'w, CurrentAction>,
    last: ResMut<'w, LastThrow>,
    pub plan: ResMut<'w, Plan>,
    pub rolls: Rolls<'w>,
}

impl Pursuing<'_> {
    pub fn pursuit(&self) -> Option<Pursuit> {
        if let Action::Pursuit(pursuit) = self.current.action { Some(pursuit) } else { None }
    }

    pub fn close(&mut self, volleys: Vec<Volley>, won: bool, gold: u64) {
        self.rolls.did(Deed::Actions);
        self.plan.count_repeat();
        let at = self.current.ends;
        self.last.0 = self.pursuit().map(|pursuit| Throw {
            at,
            cause: Cause::Pursuit(pursuit),
            volleys,
            won,
            gold,
        });
    }

    /// Trains a skill as a task of the same length and grade would.
    pub fn learn(
        &mut self,
        catalog: &Catalog,
        (skill, grade): (Id<Skill>, Grade),
        seconds: NonZeroU16,
        won: bool,
    ) {
        let outcome = if won { Outcome::CompleteSuccess } else { Outcome::Failure };
        self.rolls
            .learn(Lesson::new(catalog, skill, grade, span_of(seconds)).after(catalog, outcome));
    }
}

pub(super) fn span_of(seconds: NonZeroU16) -> Millis {
    Millis::from(seconds.get()) * SECOND
}
