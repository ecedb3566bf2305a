//! The sections of `autoplayer.ron`. The file itself comments on every field.

use std::num::NonZeroU16;

use serde::Deserialize;

use crate::content::{Category, Id, Span, Text};

/// From 0 to 1.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Chance(pub f64);

impl TryFrom<f64> for Chance {
    type Error = String;

    fn try_from(chance: f64) -> Result<Self, String> {
        let sound = (0.0..=1.0).contains(&chance);
        sound
            .then_some(Self(chance))
            .ok_or_else(|| format!("a chance is from 0 to 1, not {chance}"))
    }
}

/// A divisor.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Parts(NonZeroU16);

impl Parts {
    /// One part, rounded down.
    pub fn of(self, whole: u64) -> u64 {
        whole / u64::from(self.0.get())
    }
}

/// When it looks in.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Visits {
    pub attentive_for: Span,
    pub attentive: Rhythm,
    pub later: Rhythm,
    pub long_gap: Span,
    pub laps: Parts,
}

/// How often it visits, and how often it looks for milestones.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rhythm {
    pub gap: Span,
    pub watch: Span,
}

/// The categories of skill behind each line of work.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trades {
    pub crafts: Vec<Id<Category>>,
    pub gathering: Vec<Id<Category>>,
    pub thievery: Vec<Id<Category>>,
}

/// How it chooses floors.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Delving {
    pub floors_weighed: u16,
    pub fights: NonZeroU16,
    pub safe: Chance,
    pub worth_a_try: Chance,
    pub frontier_parts: Parts,
    pub floors_ahead: u16,
    pub worth_keeping: Span,
}

/// How it chooses tasks, crafts and heists.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Work {
    pub least_chance: Chance,
    pub supply_chance: Chance,
    pub longest_chain: u8,
    pub stock_ahead: u8,
    pub purse_parts: Parts,
    pub batches_an_hour: u16,
    pub least_batches: u16,
    pub recipe_parts: Parts,
    pub gathering_parts: Parts,
    pub fence_above: u64,
    pub boldest_parts: Parts,
}

/// How it spends DP, sits exams and trains.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Study {
    pub patience: Span,
    pub glance: Span,
    pub exam_chance: Chance,
    pub leading: NonZeroU16,
    pub indifference: Vec<u16>,
    pub first_list_level: u16,
    pub skills_trained: u8,
    pub lists_drilled: u8,
    pub guild_parts: Parts,
}

/// How it buys, weighs and sells goods.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Outfit {
    pub purse_parts: Parts,
    pub hoard: u64,
    pub full_caster: Weights,
    pub others: Weights,
    pub worst_penalty: u8,
}

/// What a point on a piece of gear is worth.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weights {
    pub defence: u8,
    pub attack: u8,
    pub spells: u8,
    pub hits: u8,
    pub damage: u8,
    pub other: u8,
    pub weapon: u8,
}

/// What it gives to the companion systems, in gold and time.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Companions {
    pub purse_parts: Parts,
    pub earning_parts: Parts,
}

/// When it fights in the Pit.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Academy {
    pub worth_a_try: Chance,
    pub tries: u32,
    pub confident: Chance,
}

/// When it opens grimoires, researches and buys PP.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scriptorium {
    pub worth_a_try: Chance,
    pub tries: u32,
    pub likely: Chance,
    pub list_name: Text,
    pub karma_parts: Parts,
}

/// How it trains techniques and takes cases.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hall {
    pub doses: u16,
    pub first_cases: u32,
    pub at_once: u8,
    pub sessions: u32,
    pub fees_ahead: u64,
    pub enough_lore: u8,
    pub head_start: u8,
    pub halts_from: u8,
    pub merits: Merits,
}

/// What each kind of technique is worth.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Merits {
    pub attack: u8,
    pub precision: u8,
    pub better_die: u8,
    pub halting_opening: u8,
    pub opening: u8,
    pub march: u8,
    pub hits: u8,
    pub mending: u8,
    pub haste: u8,
    pub magic: u8,
    pub manuals: u8,
    pub lore: u8,
}

/// When it sails, and what it keeps.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Harbor {
    pub sound: Chance,
    pub worth_a_try: Chance,
    pub hold: u64,
    pub voyages_stored: u8,
}
