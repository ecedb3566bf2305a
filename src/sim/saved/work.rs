//! The saved form of the moment: the clock, the dice, the plan and the work in hand.

use std::collections::VecDeque;

use enum_map::EnumMap;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{
    content::{ClassPath, Id, Move, Row, Spell, Tactic},
    rules::{Millis, Pool, Realm},
    sim::{
        city::HeistRun,
        combat::{Active, Creature, Delve, Member, TacticSet, Tempo},
        engine::Dice,
        plan::{Action, Errand, PlanStep, StepId},
    },
};

/// The saved form of [`Clock`](crate::sim::engine::Clock).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedClock {
    /// The game clock's time.
    pub now: Millis,
    /// With the time, it decides the weather.
    pub weather_seed: u64,
}

/// The generator's whole state, so that a loaded game rolls as it would have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedDice(pub(super) Pcg32);

impl SavedDice {
    /// Dice of its own, for a new hero or a copy.
    pub fn seeded(seed: u64) -> Self {
        Self(Dice::seeded(seed).0)
    }
}

/// What the hero does without being told.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedOrders {
    /// What is tried in a fight, in order.
    pub tactics: Vec<Tactic>,
    /// The spells that are kept up.
    pub upkeep: Vec<Id<Spell>>,
    /// The player's move for the coming round.
    pub overrule: Option<Move>,
    /// The lines for particular dungeons, floors and foes.
    #[serde(default)]
    pub sets: Vec<TacticSet>,
    /// The path that the hero follows.
    #[serde(default)]
    pub path: Option<Id<ClassPath>>,
    /// The rank in which the hero stands.
    #[serde(default)]
    pub row: Row,
    /// Those who have been hired.
    #[serde(default)]
    pub company: Vec<Member>,
}

/// Its fields are those of [`Plan`](crate::sim::plan::Plan).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPlan {
    /// In the order in which they are done.
    pub steps: Vec<PlanStep>,
    /// Whether it starts again after its last step.
    pub looped: bool,
    /// The index of the step under way.
    pub at: usize,
    /// How often that step has been done.
    pub repeats: u32,
    /// When that step began or resumed, by the game clock.
    pub since: Option<Millis>,
    /// The time that it had run before `since`.
    #[serde(default)]
    pub earlier: Millis,
    /// Done first to last, before any step.
    pub errands: VecDeque<Errand>,
    /// What is left of the fees quoted for booked exams.
    #[serde(default)]
    pub exam_fees: u64,
    /// The id that the next new step takes.
    #[serde(default)]
    pub next_id: StepId,
}

/// The saved form of [`CurrentAction`](crate::sim::plan::CurrentAction).
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAction {
    /// What is being done.
    pub action: Action,
    /// When it began, by the game clock.
    pub began: Millis,
    /// When it will end, by the game clock.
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
    /// Nothing is at stake.
    #[default]
    None,
    /// Part of the way through a heist.
    Heist(HeistRun),
    /// Part of the way through a floor.
    Delve(Delve),
}

/// The hero, an ally or a foe, without what can be derived.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFighter {
    /// `None` for the hero.
    pub creature: Option<Creature>,
    /// Its health.
    pub hits: Pool,
    /// Its PP in each realm.
    pub pools: EnumMap<Realm, Pool>,
    /// The lasting effects in force.
    pub effects: Vec<Active>,
    /// Its phase, wind-up and rests.
    #[serde(default, skip_serializing_if = "Tempo::is_fresh")]
    pub tempo: Tempo,
}
