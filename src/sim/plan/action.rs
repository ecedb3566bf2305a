//! The few seconds of work that are under way.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Aspect, Blessing, Id, Item, Spell},
    rules::{Millis, SECOND, eased},
    sim::*,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    #[default]
    Idle,
    Task(Job),
    Stage,
    Getaway,
    Walk,
    Obstacle(u8),
    Round,
    Drill(Id<Spell>),
    /// Meditation that was planned.
    Meditate,
    /// Meditation by a hero who is spent.
    Recover,
    Rest,
    Sleep,
    Pray(Id<Blessing>),
    Exam(Id<Spell>),
    Inscribe(Id<Item>),
    Pursuit(Pursuit),
    /// Time that must be served, and how much.
    Setback(Setback, Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setback {
    Delay,
    Cells,
    FailedExam,
    Fallen,
}

impl Action {
    pub fn is_meditation(self) -> bool {
        matches!(self, Self::Meditate | Self::Recover)
    }

    pub fn is_restful(self) -> bool {
        self.is_meditation() || self == Self::Rest
    }
}

#[derive(Clone, Copy, Debug, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doing {
    pub action: Action,
    pub began: Millis,
    pub ends: Millis,
    /// The round waits for the player's order. It is not saved: nothing waits on an absent player.
    #[serde(skip)]
    pub held: bool,
}

impl Default for Doing {
    fn default() -> Self {
        Self { action: Action::Idle, began: 0, ends: Millis::MAX, held: false }
    }
}

/// Work of many actions, with something at stake until it ends.
#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
pub enum Venture {
    #[default]
    None,
    Heist(Caper),
    Delve(Delve),
}

impl Hero<'_> {
    pub fn length_of(&self, action: Action) -> Millis {
        let (catalog, rules) = (self.catalog, &self.catalog.rules);
        let seconds = &rules.seconds;
        let listed = match action {
            Action::Idle => return Millis::MAX,
            Action::Setback(_, length) => return length.max(1),
            Action::Sleep => {
                return rules.calendar.hour() * Millis::from(rules.recovery.sleep_hours.get());
            }
            Action::Task(job) => {
                let haste = self.aspect(Aspect::Haste(catalog[catalog[job.task].skill].category));
                return eased(catalog[job.task].length(), haste);
            }
            Action::Stage => seconds.heist_stage,
            Action::Getaway => seconds.getaway,
            Action::Pursuit(pursuit) => return self.length_of_pursuit(pursuit),
            Action::Walk => {
                return eased(Millis::from(seconds.walk.get()) * SECOND, self.derived.knacks.march);
            }
            Action::Obstacle(_) => seconds.obstacle,
            Action::Round => seconds.round,
            Action::Drill(_) => seconds.drill,
            Action::Meditate | Action::Recover => seconds.meditate,
            Action::Rest => seconds.rest,
            Action::Pray(_) => seconds.pray,
            Action::Exam(_) => seconds.exam,
            Action::Inscribe(_) => seconds.inscribe,
        };
        Millis::from(listed.get()) * SECOND
    }

    pub(crate) fn begin(&mut self, action: Action) {
        let length = self.length_of(action);
        let held = action == Action::Round && self.orders.turn_by_turn;
        *self.doing =
            Doing { action, began: self.now, ends: self.now.saturating_add(length), held };
        if matches!(action, Action::Recover | Action::Rest) {
            self.journal.ledger.tally.recovering += length;
        }
    }

    /// Drops the action under way, unless it must be seen through.
    pub(crate) fn interrupt(&mut self) {
        let binding = matches!(
            self.doing.action,
            Action::Setback(..) | Action::Exam(_) | Action::Inscribe(_)
        );
        if !binding && self.fight().is_none() {
            self.begin(Action::Idle);
        }
    }
}
