//! The plan: steps in order, and errands that go before them.

use std::collections::VecDeque;

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Item, SpellList},
    rules::Millis,
    sim::*,
};

pub const MOST_STEPS: usize = 40;

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub steps: Vec<PlanStep>,
    pub looped: bool,
    /// The step under way. It is past the last when the plan has ended.
    pub at: usize,
    /// How often, and since when, that step has been done.
    pub repeats: u32,
    pub since: Option<Millis>,
    pub errands: VecDeque<Errand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanStep {
    pub activity: Activity,
    pub until: Until,
    /// Put on as the step begins.
    pub loadout: Option<u8>,
    /// It was started rather than planned, and leaves the plan when it ends.
    pub passing: bool,
    /// Why it was last skipped.
    pub skipped: Option<Refusal>,
}

impl PlanStep {
    pub fn new(activity: Activity, until: Until) -> Self {
        Self { activity, until, loadout: None, passing: false, skipped: None }
    }
}

/// A visit that breaks into the plan, which then carries on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Exams(Id<SpellList>, u16),
    Inscribe(Id<Item>),
}

impl Plan {
    pub fn current(&self) -> Option<&PlanStep> {
        self.steps.get(self.at)
    }

    pub(crate) fn has_room_for_errand(&self) -> Verdict {
        require(self.errands.len() < MOST_STEPS, Refusal::Limit(MOST_STEPS))
    }

    pub(crate) fn count_repeat(&mut self) {
        self.repeats = self.repeats.saturating_add(1);
    }

    pub(super) fn go_to(&mut self, step: usize) {
        (self.at, self.repeats, self.since) = (step, 0, None);
    }

    pub(super) fn move_on(&mut self) {
        if self.steps[self.at].passing {
            self.steps.remove(self.at);
            self.go_to(self.at);
        } else {
            self.go_to(self.at + 1);
        }
    }
}
