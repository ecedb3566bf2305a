//! The saved form of the moment: the clock, the dice, the plan and the work in hand.

use std::collections::VecDeque;

use enum_map::EnumMap;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Move, Spell, Tactic},
    rules::{Millis, Pool, Realm},
    sim::{
        city::HeistRun,
        combat::{Active, Creature, Delve},
        engine::Dice,
        plan::{Action, Errand, PlanStep, StepId},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedClock {
    pub now: Millis,
    pub weather_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedDice(pub(super) Pcg32);

impl SavedDice {
    /// Dice of its own, for a new hero or a copy.
    pub fn seeded(seed: u64) -> Self {
        Self(Dice::seeded(seed).0)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedOrders {
    pub tactics: Vec<Tactic>,
    /// The spells that are kept up.
    pub upkeep: Vec<Id<Spell>>,
    /// The player's move for the coming round.
    pub overrule: Option<Move>,
}

/// Its fields are those of [`Plan`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPlan {
    pub steps: Vec<PlanStep>,
    pub looped: bool,
    pub at: usize,
    pub repeats: u32,
    pub since: Option<Millis>,
    #[serde(default)]
    pub earlier: Millis,
    pub errands: VecDeque<Errand>,
    #[serde(default)]
    pub exam_fees: u64,
    #[serde(default)]
    pub next_id: StepId,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAction {
    pub action: Action,
    pub began: Millis,
    pub ends: Millis,
}

impl Default for SavedAction {
    fn default() -> Self {
        Self { action: Action::Idle, began: 0, ends: Millis::MAX }
    }
}

/// Work of many actions, with something at stake until it ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Venture {
    #[default]
    None,
    Heist(HeistRun),
    Delve(Delve),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFighter {
    pub creature: Option<Creature>,
    pub hits: Pool,
    pub pools: EnumMap<Realm, Pool>,
    pub effects: Vec<Active>,
}
