//! The clock, and the hour and weather that follow from it.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use super::*;
use crate::{
    content::{Effect, EffectKind, Id, Season, Weather},
    rules::Millis,
};

const HOURS_A_DAY: u64 = 24;

#[derive(Clone, Debug, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub now: Millis,
    /// Fixes the weather, which draws nothing from the dice.
    pub weather_seed: u64,
    /// The span that the current step covers.
    #[serde(skip)]
    pub(super) elapsed: Millis,
}

impl Hero<'_> {
    fn hours_since_first_midnight(&self) -> u64 {
        let calendar = &self.catalog.rules.calendar;
        self.now / calendar.hour() + u64::from(calendar.first_hour)
    }

    /// Counted from 1.
    pub fn day(&self) -> u64 {
        self.hours_since_first_midnight() / HOURS_A_DAY + 1
    }

    pub fn hour(&self) -> u8 {
        (self.hours_since_first_midnight() % HOURS_A_DAY) as u8
    }

    /// The hour with its fraction, for the sky.
    pub fn time_of_day(&self) -> f32 {
        let hour = self.catalog.rules.calendar.hour();
        f32::from(self.hour()) + (self.now % hour) as f32 / hour as f32
    }

    /// The stroke of the hour that is at least so many game hours from now.
    pub fn hours_on(&self, hours: u64) -> Millis {
        let hour = self.catalog.rules.calendar.hour();
        self.now.div_ceil(hour).saturating_add(hours).saturating_mul(hour)
    }

    pub fn is_night(&self) -> bool {
        let calendar = &self.catalog.rules.calendar;
        !(calendar.dawn..calendar.dusk).contains(&self.hour())
    }

    pub fn season(&self) -> Season {
        let finale = self.catalog.rules.finale;
        let thawed = self.record.cleared(finale) >= self.catalog[finale].depths();
        if thawed { Season::Spring } else { Season::Winter }
    }

    /// The weather that a spell has called, or else the city's own.
    pub fn weather(&self) -> Id<Weather> {
        let called = self.body().effects.of_kind(EffectKind::Weather).last();
        match called.map(|active| active.effect) {
            Some(Effect::Weather(weather)) => weather,
            _ => self.natural_weather(),
        }
    }

    fn natural_weather(&self) -> Id<Weather> {
        let hours = self.catalog.rules.calendar.hours_of_weather.get();
        let spell = self.hours_since_first_midnight() / u64::from(hours);
        let draw =
            xxhash_rust::xxh3::xxh3_64_with_seed(&spell.to_le_bytes(), self.clock.weather_seed);
        let kinds = self.catalog.weather.iter();
        // Content that gives a season no weather of its own uses all of it.
        let season =
            Some(self.season()).filter(|&now| kinds.clone().any(|(_, kind)| kind.season == now));
        let weights = || {
            let due = kinds.clone().filter(|(_, kind)| season.is_none_or(|now| kind.season == now));
            due.map(|(id, kind)| (id, u64::from(kind.weight.get())))
        };
        let mut left = draw % weights().map(|(_, weight)| weight).sum::<u64>();
        let drawn = weights()
            .find(|&(_, weight)| left.checked_sub(weight).map(|rest| left = rest).is_none());
        drawn.expect("the draw is below the sum of the weights").0
    }
}

pub(super) fn mark_the_hour(hero: HeroParam) {
    let mut hero = hero.open();
    hero.train_apprentices();
    hero.record.unreviewed = true;
}
