//! The open-ended d100 and its exact distribution.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

const SIDES: i32 = 100;
/// A longer chain still counts in the total, but its later dice are not kept for show.
const DICE_SHOWN: usize = 7;
/// Totals this far out are rarer than an `f64` can tell from certainty.
const FURTHEST_TOTAL: i32 = 4000;

/// A first die of `high` or more adds a further roll, and one of `low` or less subtracts it.
/// A further roll chains only on `high`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenEnded {
    /// The highest first die that subtracts a further roll.
    pub low: u8,
    /// The lowest die that adds a further roll.
    pub high: u8,
}

/// The dice of one open-ended roll. Those that were subtracted are negative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// In the order rolled. Only the first seven are kept.
    pub dice: ArrayVec<i8, DICE_SHOWN>,
    /// The sum of every die, kept or not.
    pub total: i32,
}

impl Roll {
    fn add(&mut self, die: i8) {
        self.total += i32::from(die);
        self.dice.try_push(die).ok();
    }
}

impl OpenEnded {
    /// Rolls, drawing each die from `d100`.
    pub fn roll(self, mut d100: impl FnMut() -> u8) -> Roll {
        let mut roll = Roll::default();
        let first = d100();
        roll.add(first as i8);
        let sign = if first <= self.low { -1 } else { 1 };
        let mut open = first <= self.low || first >= self.high;
        // No real chain is this long, but a tampered generator might never leave the high faces.
        while open && roll.total.abs() < FURTHEST_TOTAL {
            let further = d100();
            roll.add(sign * further as i8);
            open = further >= self.high;
        }
        roll
    }
}

/// The chance of every total of an open-ended roll.
#[derive(Clone, Debug)]
pub struct RollOdds {
    at_least: Vec<f64>,
}

impl RollOdds {
    /// Works out the whole table. It is slow, so do it once.
    pub fn new(die: OpenEnded) -> Self {
        let (low, high) = (i32::from(die.low), i32::from(die.high));
        // further[n] is the chance that a further roll, with its own chain, reaches n.
        let mut further = vec![1.0, 1.0];
        let reaches = |further: &[f64], total: i32| further[total.max(0) as usize];
        let rising = |further: &[f64], total: i32| -> f64 {
            (high..=SIDES).map(|face| reaches(further, total - face)).sum()
        };
        let plain = |from: i32, total: i32| f64::from((high - total.max(from)).max(0));
        for total in 2..=FURTHEST_TOTAL + SIDES {
            further.push((plain(1, total) + rising(&further, total)) / f64::from(SIDES));
        }
        let at_least = (-FURTHEST_TOTAL..=FURTHEST_TOTAL).map(|total| {
            let falling: f64 =
                (1..=low).map(|face| 1.0 - reaches(&further, face - total + 1)).sum();
            (falling + plain(low + 1, total) + rising(&further, total)) / f64::from(SIDES)
        });
        Self { at_least: at_least.collect() }
    }

    /// The chance that the roll plus `modifier` is `total` or more.
    pub fn at_least(&self, total: i32, modifier: i32) -> f64 {
        let needed = total.saturating_sub(modifier).clamp(-FURTHEST_TOTAL, FURTHEST_TOTAL);
        self.at_least[(needed + FURTHEST_TOTAL) as usize]
    }
}
