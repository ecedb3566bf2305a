//! The few seconds of work that are under way.

use bevy::prelude::{Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use super::Pursuit;
use crate::{
    content::{Blessing, Id, Item, Spell},
    rules::Millis,
    sim::{city::Job, combat::Expedition, engine::Clock},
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

    /// Whether wards and provisions are worth their price during it.
    pub(crate) fn is_work(self) -> bool {
        matches!(
            self,
            Self::Task(_)
                | Self::Stage
                | Self::Walk
                | Self::Obstacle(_)
                | Self::Drill(_)
                | Self::Exam(_)
                | Self::Inscribe(_)
        )
    }
}

/// The action under way. Its end is the next event, unless an effect lapses or an hour strikes first.
#[derive(Clone, Copy, Debug, Resource)]
pub struct CurrentAction {
    pub action: Action,
    pub began: Millis,
    pub ends: Millis,
    /// The round waits for the player's order. It is not saved: nothing waits on an absent player.
    pub held: bool,
}

impl Default for CurrentAction {
    fn default() -> Self {
        Self::new(Action::Idle, 0, Millis::MAX)
    }
}

impl CurrentAction {
    pub fn new(action: Action, now: Millis, length: Millis) -> Self {
        Self { action, began: now, ends: now.saturating_add(length), held: false }
    }

    pub fn setback(setback: Setback, now: Millis, length: Millis) -> Self {
        Self::new(Action::Setback(setback, length), now, length.max(1))
    }

    /// Whether the hero is free to begin another.
    pub fn is_over(&self, now: Millis) -> bool {
        self.action == Action::Idle || (self.ends <= now && !self.held)
    }
}

/// Drops the action under way, unless it must be seen through.
pub(crate) fn interrupt(
    mut current: ResMut<CurrentAction>,
    expedition: Res<Expedition>,
    clock: Res<Clock>,
) {
    let binding =
        matches!(current.action, Action::Setback(..) | Action::Exam(_) | Action::Inscribe(_));
    if !binding && expedition.fight().is_none() {
        *current = CurrentAction::new(Action::Idle, clock.now, Millis::MAX);
    }
}
