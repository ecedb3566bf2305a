//! The rolls that are kept to be shown.

use arrayvec::ArrayVec;
use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Dungeon, Heist, Id, Item, Spell, Task, Teacher},
    rules::{Millis, Outcome, Roll},
    sim::city::{Good, Harm},
};

/// What a maneuver was rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trial {
    Task(Id<Task>),
    Stage(Id<Heist>, u8),
    Obstacle(Id<Dungeon>, u8),
    Drill(Id<Spell>),
    Exam(Id<Spell>),
    Inscription(Id<Item>),
    Device(Id<Item>),
    /// Of a grimoire.
    Trap(Id<Teacher>),
    Lock(Id<Teacher>),
}

/// The dice of a maneuver, and where they fell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Maneuver {
    pub roll: Roll,
    pub modifier: i32,
    pub outcome: Outcome,
}

impl Maneuver {
    pub fn total(&self) -> i32 {
        self.roll.total + self.modifier
    }
}

/// A maneuver with all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub at: Millis,
    pub trial: Trial,
    pub maneuver: Maneuver,
    pub gold: u64,
    pub goods: ArrayVec<(Good, u64), 2>,
    pub harm: Harm,
}

impl Attempt {
    /// One that has so far won and cost nothing.
    pub fn new(at: Millis, trial: Trial, maneuver: Maneuver) -> Self {
        Self { at, trial, maneuver, gold: 0, goods: ArrayVec::new(), harm: Harm::default() }
    }
}

/// The last attempt, and the best and worst since the ledger was begun.
#[derive(Default, Resource)]
pub struct RollLog {
    pub last: Option<Attempt>,
    pub best: Option<Attempt>,
    pub worst: Option<Attempt>,
}

impl RollLog {
    pub fn report(&mut self, attempt: Attempt) {
        let dice = attempt.maneuver.roll.total;
        if self.best.as_ref().is_none_or(|best| dice > best.maneuver.roll.total) {
            self.best = Some(attempt.clone());
        }
        if self.worst.as_ref().is_none_or(|worst| dice < worst.maneuver.roll.total) {
            self.worst = Some(attempt.clone());
        }
        self.last = Some(attempt);
    }
}
