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
    /// A try at a task.
    Task(Id<Task>),
    /// The stage of a heist at this index.
    Stage(Id<Heist>, u8),
    /// The obstacle of a dungeon at this index.
    Obstacle(Id<Dungeon>, u8),
    /// Practice at a spell.
    Drill(Id<Spell>),
    /// The Board's exam in a spell.
    Exam(Id<Spell>),
    /// Putting a rune on gear.
    Inscription(Id<Item>),
    /// Using a scroll, staff, wand or rune.
    Device(Id<Item>),
    /// Of a grimoire.
    Trap(Id<Teacher>),
    /// Picking a teacher's lock.
    Lock(Id<Teacher>),
}

/// The dice of a maneuver, and where they fell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Maneuver {
    /// The dice, before the modifier.
    pub roll: Roll,
    /// All that was added to the dice.
    pub modifier: i32,
    /// What the total comes to on the maneuver table.
    pub outcome: Outcome,
}

impl Maneuver {
    /// The dice and the modifier together.
    pub fn total(&self) -> i32 {
        self.roll.total + self.modifier
    }
}

/// A maneuver with all that came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// When it happened, by the game clock.
    pub at: Millis,
    /// What was tried.
    pub trial: Trial,
    /// The roll and its outcome.
    pub maneuver: Maneuver,
    /// The gold that it won.
    pub gold: u64,
    /// What it made or found, with counts.
    pub goods: ArrayVec<(Good, u64), 2>,
    /// What it cost.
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
    /// The most recent attempt.
    pub last: Option<Attempt>,
    /// The attempt with the highest dice.
    pub best: Option<Attempt>,
    /// The attempt with the lowest dice.
    pub worst: Option<Attempt>,
}

impl RollLog {
    /// Keeps an attempt as the last, and as the best or worst if it is.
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
