//! The game's one stream of chance.

use bevy::prelude::Resource;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    content::Catalog,
    rules::{Millis, OpenEnded, Roll, d20},
    sim::journal::Maneuver,
};

/// A portable generator, which is saved with the hero.
#[derive(Clone, Debug, PartialEq, Resource)]
pub struct Dice(pub(crate) Pcg32);

impl Dice {
    /// The same seed gives the same dice on every platform.
    pub fn seeded(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// An open-ended d100.
    pub fn roll(&mut self, die: OpenEnded) -> Roll {
        die.roll(|| self.die(100))
    }

    /// An open-ended d100 with a modifier, read on the table of outcomes.
    pub fn maneuver(&mut self, catalog: &Catalog, modifier: i32) -> Maneuver {
        let roll = self.roll(catalog.rules.open_ended);
        Maneuver { outcome: catalog.rules.maneuver.outcome(roll.total + modifier), roll, modifier }
    }

    /// From 1 to `sides`.
    pub fn die(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8 + 1
    }

    /// From 1 to 20.
    pub fn d20(&mut self) -> u8 {
        self.die(d20::SIDES)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: impl Into<i32>) -> bool {
        let percent = percent.into();
        percent > 0 && (percent >= 100 || (self.below(100) as i32) < percent)
    }

    /// A number from 0 up to `count`, drawn as 32 bits so that every platform agrees.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    /// Rounds a span to whole rounds by chance, so that a small change in it still tells.
    pub fn whole_rounds(&mut self, span: Millis, round: Millis) -> Millis {
        self.round(span.saturating_mul(100) / round).saturating_mul(round)
    }

    /// Rounds hundredths to a whole number, upward by the chance that the fraction gives.
    pub fn round(&mut self, hundredths: u64) -> u64 {
        hundredths / 100 + u64::from(self.chance((hundredths % 100) as i32))
    }
}
