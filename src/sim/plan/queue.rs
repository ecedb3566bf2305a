//! The plan: steps in order, and errands that go before them.

use std::collections::VecDeque;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Activity, Until};
use crate::{
    content::{Id, Item, SpellList},
    rules::Millis,
    sim::engine::{Refusal, Verdict, require},
};

/// The most steps that a plan can hold.
pub const MOST_STEPS: usize = 40;

/// Names a step wherever it is moved to. It is not its place in the list, and is never used again.
pub type StepId = usize;

/// What the hero will do unattended. Change it with a [`PlanEdit`](crate::sim::plan::PlanEdit).
#[derive(Clone, Debug, Default, Resource)]
pub struct Plan {
    /// In the order in which they are done.
    pub steps: Vec<PlanStep>,
    /// Whether it starts again after its last step.
    pub looped: bool,
    /// The step under way. It is past the last when the plan has ended.
    pub at: usize,
    /// How often, and since when, that step has been done.
    pub repeats: u32,
    /// When that step began or resumed, by the game clock.
    pub since: Option<Millis>,
    /// The time that it had run before `since`, if it was paused.
    pub earlier: Millis,
    /// Done first to last, before any step.
    pub errands: VecDeque<Errand>,
    /// What is left of the fees that were quoted for the exams among the errands.
    pub exam_fees: u64,
    /// The id that the next new step takes.
    pub next_id: StepId,
}

/// One activity in the plan, and when to move on from it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanStep {
    /// It stays the same when steps are moved.
    #[serde(default)]
    pub id: StepId,
    /// What is done.
    pub activity: Activity,
    /// When the step is over.
    pub until: Until,
    /// Put on as the step begins.
    pub loadout: Option<u8>,
    /// It was started rather than planned, and leaves the plan when it ends.
    pub passing: bool,
    /// Why it was last skipped.
    pub skipped: Option<Refusal>,
    /// How far it had got when other work broke in.
    #[serde(default)]
    pub paused: Progress,
    /// What is left of its [`Means::quote`](crate::sim::plan::Means::quote). A loop does not renew it.
    #[serde(default)]
    pub allowance: u64,
}

/// How far a step has got towards its [`Until`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// How often it has been done.
    pub repeats: u32,
    /// How long it has run.
    pub time: Millis,
}

impl PlanStep {
    /// A step with no loadout or progress, and no id of its own yet.
    pub fn new(activity: Activity, until: Until) -> Self {
        let (id, loadout, passing, skipped, paused, allowance) = Default::default();
        Self { id, activity, until, loadout, passing, skipped, paused, allowance }
    }

    /// Whether it was started by hand, to go on until something else is wanted.
    pub fn is_pastime(&self) -> bool {
        self.passing && self.until == Until::Forever
    }
}

/// A visit that breaks into the plan, which then carries on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    /// Sits a list's exams, up to this spell number.
    Exams(Id<SpellList>, u16),
    /// Puts this rune on worn gear.
    Inscribe(Id<Item>),
}

impl Errand {
    pub(crate) fn is_exam_in(self, list: Id<SpellList>) -> bool {
        matches!(self, Self::Exams(booked, _) if booked == list)
    }
}

impl Plan {
    /// The step under way, or `None` when the plan has ended.
    pub fn current(&self) -> Option<&PlanStep> {
        self.steps.get(self.at)
    }

    /// The id of the step under way.
    pub fn current_id(&self) -> Option<StepId> {
        self.current().map(|step| step.id)
    }

    /// A step's index in `steps`, if it is still there.
    pub fn place_of(&self, id: StepId) -> Option<usize> {
        self.steps.iter().position(|step| step.id == id)
    }

    /// Whether any step was planned, and not just started.
    pub fn is_laid(&self) -> bool {
        self.steps.iter().any(|step| !step.passing)
    }

    /// The steps that are under way or still to come.
    pub fn ahead(&self) -> &[PlanStep] {
        self.steps.get(if self.looped { 0 } else { self.at }..).unwrap_or_default()
    }

    /// Of the step under way.
    pub fn progress(&self, now: Millis) -> Progress {
        let lately = self.since.map_or(0, |since| now.saturating_sub(since));
        Progress { repeats: self.repeats, time: self.earlier.saturating_add(lately) }
    }

    pub(super) fn stop_clock(&mut self, now: Millis) {
        (self.earlier, self.since) = (self.progress(now).time, None);
    }

    pub(super) fn new_id(&mut self) -> StepId {
        loop {
            let id = self.next_id;
            self.next_id = id.wrapping_add(1);
            if self.place_of(id).is_none() {
                return id;
            }
        }
    }

    /// Tells apart the steps of a save that gave them no ids.
    pub(crate) fn name_steps(&mut self) {
        for index in 0..self.steps.len() {
            if self.place_of(self.steps[index].id) != Some(index) {
                self.steps[index].id = self.new_id();
            }
        }
        if self.next_id == 0 && !self.steps.is_empty() {
            self.next_id = 1;
        }
    }

    /// Takes out the first such step.
    pub(super) fn take(&mut self, wanted: impl Fn(&PlanStep) -> bool) -> Option<PlanStep> {
        let index = self.steps.iter().position(wanted)?;
        self.at -= usize::from(index < self.at);
        Some(self.steps.remove(index))
    }

    pub(crate) fn draw_allowance(&mut self, gold: u64) {
        if let Some(step) = self.steps.get_mut(self.at) {
            step.allowance = step.allowance.saturating_sub(gold);
        }
    }

    pub(crate) fn has_room_for_errand(&self) -> Verdict {
        require(self.errands.len() < MOST_STEPS, Refusal::Limit(MOST_STEPS))
    }

    pub(crate) fn count_repeat(&mut self) {
        self.repeats = self.repeats.saturating_add(1);
    }

    /// A step that was paused goes on from where it was.
    pub(super) fn go_to(&mut self, index: usize) {
        let paused = self.steps.get_mut(index).map(|step| std::mem::take(&mut step.paused));
        let Progress { repeats, time } = paused.unwrap_or_default();
        (self.at, self.repeats, self.earlier, self.since) = (index, repeats, time, None);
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
