//! How long actions take.

use bevy::prelude::Component;

use super::{Action, Activity, Pursuit, Pursuits, Until};
use crate::{
    content::{Aspect, Catalog},
    rules::{HOUR, Millis, SECOND, eased},
    sim::character::Aspects,
};

/// The percent by which plugins ease the walk between rooms.
#[derive(Debug, Default, Component)]
pub struct March(pub i32);

/// An action's length in the rules, before any haste. A pursuit's is its plugin's to give.
pub fn listed_length(catalog: &Catalog, action: Action) -> Millis {
    let (rules, seconds) = (&catalog.rules, &catalog.rules.seconds);
    let listed = match action {
        Action::Idle => return Millis::MAX,
        Action::Setback(_, length) => return length.max(1),
        Action::Sleep => {
            return rules.calendar.hour() * Millis::from(rules.recovery.sleep_hours.get());
        }
        Action::Task(job) => return catalog[job.task].length(),
        Action::Stage => seconds.heist_stage,
        Action::Getaway => seconds.getaway,
        Action::Walk => seconds.walk,
        Action::Obstacle(_) => seconds.obstacle,
        Action::Round => seconds.round,
        Action::Drill(_) => seconds.drill,
        Action::Meditate | Action::Recover => seconds.meditate,
        Action::Rest => seconds.rest,
        Action::Pray(_) => seconds.pray,
        Action::Exam(_) => seconds.exam,
        Action::Inscribe(_) | Action::Pursuit(_) => seconds.inscribe,
    };
    Millis::from(listed.get()) * SECOND
}

/// The hero's pace of work.
#[derive(Clone, Copy)]
pub struct Timing<'a> {
    /// The content and rules in play.
    pub catalog: &'a Catalog,
    /// The sums of gear, perks, medals and effects.
    pub aspects: Aspects<'a>,
    /// What hastens the walk between rooms.
    pub march: &'a March,
    /// The plugins' rules, which time their own work.
    pub pursuits: &'a Pursuits,
}

impl Timing<'_> {
    /// How long the action would take if it began now.
    pub fn length_of(&self, action: Action) -> Millis {
        let (catalog, listed) = (self.catalog, listed_length(self.catalog, action));
        match action {
            Action::Task(job) => eased(
                listed,
                self.aspects.of(Aspect::Haste(catalog[catalog[job.task].skill].category)),
            ),
            Action::Walk => eased(listed, self.march.0),
            Action::Pursuit(pursuit) => self
                .pursuits
                .of(pursuit)
                .and_then(|rules| rules.length(catalog, pursuit))
                .unwrap_or(listed),
            _ => listed,
        }
    }

    /// What an hour of a pursuit brings, given the mean of one try.
    pub fn hourly(&self, pursuit: Pursuit, mean: f64) -> f64 {
        mean * HOUR as f64 / self.length_of(Action::Pursuit(pursuit)) as f64
    }

    /// How often a task or pursuit is tried, if its end tells.
    pub(super) fn most_tries(&self, activity: Activity, until: Until) -> Option<u64> {
        let action = match activity {
            Activity::Task(job) => Action::Task(job),
            Activity::Pursuit(pursuit) => Action::Pursuit(pursuit),
            _ => return None,
        };
        match until {
            Until::Times(count) => Some(count.into()),
            Until::For(span) => Some(span.div_ceil(self.length_of(action).max(1))),
            _ => None,
        }
    }
}
