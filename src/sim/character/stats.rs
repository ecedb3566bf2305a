//! The six stats, which only rise.

use bevy::prelude::Component;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::rules::Stat;

#[derive(Clone, Debug, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub values: EnumMap<Stat, i64>,
    /// Progress towards each one's next point.
    thousandths: EnumMap<Stat, u16>,
}

impl Stats {
    pub fn new(values: EnumMap<Stat, i64>) -> Self {
        Self { values, thousandths: EnumMap::default() }
    }

    pub(crate) fn train(&mut self, stat: Stat, thousandths: u64) {
        let gained = thousandths.saturating_add(self.thousandths[stat].into());
        self.thousandths[stat] = (gained % 1000) as u16;
        self.values[stat] = self.values[stat].saturating_add_unsigned(gained / 1000);
    }
}
