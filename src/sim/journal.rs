//! What happened, kept as data and in bounded space.

use std::collections::{BTreeMap, VecDeque};

use arrayvec::ArrayVec;
use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use super::*;
use crate::{
    content::{
        District, Dungeon, Heist, Id, Item, Medal, Rival, School, Skill, Spell, Talent, Task,
        Teacher, Technique, Venue, Voyage,
    },
    rules::{Millis, Outcome, Roll},
};

const CHRONICLE_LENGTH: usize = 200;

#[derive(Default, Component)]
pub struct Journal {
    /// The latest milestones, oldest first. Only this part is saved.
    pub chronicle: VecDeque<(Millis, Event)>,
    pub last_attempt: Option<Attempt>,
    pub last_throw: Option<Throw>,
    pub ledger: Ledger,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Arrived,
    Rank(Subject, u16),
    ApprenticeRank(Id<Skill>, u16),
    Level(u16),
    Licensed(Id<Spell>),
    Medal(Id<Medal>),
    Opened(Id<District>),
    Cleared(Id<Dungeon>, u16),
    Pulled(Id<Heist>),
    Focus(Id<School>),
    Inscribed(Id<Item>),
    Patron,
    Archmage,
    Stopped(Activity, Refusal),
    PlanEnded,
    Venue(Venue),
    Teacher(Id<Teacher>),
    Researched { die: u8, succeeded: bool },
    Technique(Id<Technique>, u8),
    Talent(Id<Talent>),
    CourseFailed(Id<Talent>, u8),
    Rival(Id<Rival>),
    Sailed(Id<Voyage>),
}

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

/// Highlights and totals since the ledger was last taken.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub best: Option<Attempt>,
    pub worst: Option<Attempt>,
    /// The last refusal of each activity that was passed over.
    pub stops: Vec<(Activity, Refusal)>,
    pub tally: Tally,
    pub gold: BTreeMap<Account, Flow>,
    /// Gear that is put on or taken off has neither come nor gone.
    pub goods: BTreeMap<Good, Flow>,
}

/// How much of a thing came, and how much went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flow {
    pub gained: u64,
    pub lost: u64,
}

impl Flow {
    pub fn add(&mut self, more: Self) {
        self.gained = self.gained.saturating_add(more.gained);
        self.lost = self.lost.saturating_add(more.lost);
    }

    pub fn of_all<'a>(flows: impl Iterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        flows.for_each(|&flow| all.add(flow));
        all
    }
}

impl Ledger {
    /// Of every quality together.
    pub fn flow_of(&self, item: Id<Item>) -> Flow {
        let goods = self.goods.iter().filter(|(good, _)| good.item == item);
        Flow::of_all(goods.map(|(_, flow)| flow))
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub delves_cleared: u64,
    pub delves_fled: u64,
    pub delves_lost: u64,
    pub fights: u64,
    pub rounds: u64,
    /// Rounds in which the hero wanted a spell and lacked the PP.
    pub dry_rounds: u64,
    pub casting_rounds: u64,
    /// In hundredths.
    pub xp: u64,
    pub recovering: Millis,
}

impl Hero<'_> {
    pub(super) fn chronicle(&mut self, event: Event) {
        let chronicle = &mut self.journal.chronicle;
        if chronicle.len() >= CHRONICLE_LENGTH {
            chronicle.pop_front();
        }
        chronicle.push_back((self.now, event));
    }

    pub(super) fn attempt(&self, trial: Trial, maneuver: Maneuver) -> Attempt {
        Attempt {
            at: self.now,
            trial,
            maneuver,
            gold: 0,
            goods: ArrayVec::new(),
            harm: Harm::default(),
        }
    }

    pub(super) fn report(&mut self, attempt: Attempt) {
        let (ledger, dice) = (&mut self.journal.ledger, attempt.maneuver.roll.total);
        if ledger.best.as_ref().is_none_or(|best| dice > best.maneuver.roll.total) {
            ledger.best = Some(attempt.clone());
        }
        if ledger.worst.as_ref().is_none_or(|worst| dice < worst.maneuver.roll.total) {
            ledger.worst = Some(attempt.clone());
        }
        self.journal.last_attempt = Some(attempt);
    }
}
