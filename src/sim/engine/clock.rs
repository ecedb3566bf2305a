//! The clock, and the hour and weather that follow from it.

use bevy::prelude::Resource;

use crate::{
    content::{Aspect, Catalog, Effect, EffectKind, Id, Modifier, Season, Weather},
    rules::Millis,
    sim::{character::FloorsCleared, combat::Effects},
};

const HOURS_A_DAY: u64 = 24;

/// The present moment.
#[derive(Clone, Debug, Default, Resource)]
pub struct Clock {
    /// Counted from the hero's first moment.
    pub now: Millis,
    /// The span that the current step covers.
    pub elapsed: Millis,
    /// Fixes the weather, which draws nothing from the dice.
    pub weather_seed: u64,
}

impl Clock {
    pub(super) fn move_to(&mut self, time: Millis) -> Millis {
        (self.elapsed, self.now) = (time - self.now, time);
        time
    }
}

/// A moment, read by the city's calendar.
#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    catalog: &'a Catalog,
    now: Millis,
}

impl<'a> Calendar<'a> {
    /// The calendar at `now`.
    pub fn new(catalog: &'a Catalog, now: Millis) -> Self {
        Self { catalog, now }
    }

    fn hours_since_first_midnight(&self) -> u64 {
        let calendar = &self.catalog.rules.calendar;
        self.now / calendar.hour() + u64::from(calendar.first_hour)
    }

    /// Counted from 1.
    pub fn day(&self) -> u64 {
        self.hours_since_first_midnight() / HOURS_A_DAY + 1
    }

    /// From 0 to 23.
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

    /// From dusk until dawn.
    pub fn is_night(&self) -> bool {
        let calendar = &self.catalog.rules.calendar;
        !(calendar.dawn..calendar.dusk).contains(&self.hour())
    }

    /// What the night adds to these aspects, if it is night.
    pub fn by_night(&self, aspects: &[Aspect]) -> i32 {
        if self.is_night() { sum_of(&self.catalog.rules.calendar.night, aspects) } else { 0 }
    }
}

/// What is overhead: the hour, the season and the weather.
#[derive(Clone, Copy)]
pub struct Sky<'a> {
    /// The hour.
    pub calendar: Calendar<'a>,
    seed: u64,
    cleared: &'a FloorsCleared,
    effects: &'a Effects,
}

impl<'a> Sky<'a> {
    /// The sky over a hero who has cleared these floors, and is under these effects.
    pub fn new(
        catalog: &'a Catalog,
        clock: &Clock,
        cleared: &'a FloorsCleared,
        effects: &'a Effects,
    ) -> Self {
        Self {
            calendar: Calendar::new(catalog, clock.now),
            seed: clock.weather_seed,
            cleared,
            effects,
        }
    }

    /// It is winter until the last dungeon is cleared.
    pub fn season(&self) -> Season {
        let catalog = self.calendar.catalog;
        let thawed =
            self.cleared.of(catalog.rules.finale) >= catalog[catalog.rules.finale].depths();
        if thawed { Season::Spring } else { Season::Winter }
    }

    /// The weather that a spell has called, or else the city's own.
    pub fn weather(&self) -> Id<Weather> {
        match self.effects.of_kind(EffectKind::Weather).last().map(|active| active.effect) {
            Some(Effect::Weather(weather)) => weather,
            _ => self.natural_weather(),
        }
    }

    fn natural_weather(&self) -> Id<Weather> {
        let catalog = self.calendar.catalog;
        let spell = self.calendar.hours_since_first_midnight()
            / u64::from(catalog.rules.calendar.hours_of_weather.get());
        let draw = xxhash_rust::xxh3::xxh3_64_with_seed(&spell.to_le_bytes(), self.seed);
        let kinds = catalog.weather.iter();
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

/// What these modifiers add to these aspects.
pub(crate) fn sum_of(modifiers: &[Modifier], aspects: &[Aspect]) -> i32 {
    let bearing = modifiers.iter().filter(|(aspect, _)| aspects.contains(aspect));
    bearing.map(|&(_, amount)| i32::from(amount)).sum()
}
