//! The companion systems. Each has its own component, requests and plugin, and its own dice.

mod academy;
mod hall;
mod harbor;
mod pursuit;
mod scriptorium;

pub use academy::*;
use bevy::prelude::App;
pub use hall::*;
pub use harbor::*;
pub use pursuit::{Cause, Pursuit, Throw, Treatment, Volley};
pub use scriptorium::*;
use strum::VariantArray;

use super::*;
use crate::{
    content::{Id, Price, Skill, Venue},
    rules::{Stat, d20},
};

/// No real contest is this long, but a tampered generator might never end one.
pub(crate) const MOST_VOLLEYS: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scriptorium::plugin, hall::plugin, academy::plugin, harbor::plugin));
}

impl Hero<'_> {
    pub fn may_visit(&self, venue: Venue) -> Result<(), Refusal> {
        let door = self.catalog.companions.door(venue).ok_or(Refusal::Unavailable)?;
        if self.record.venues.contains(&venue) { Ok(()) } else { self.meets(&door.needs) }
    }

    pub(crate) fn open_venues(&mut self) {
        for &venue in Venue::VARIANTS {
            if self.may_visit(venue).is_ok() && self.record.venues.insert(venue) {
                self.derived.stale = true;
                self.chronicle(Event::Venue(venue));
            }
        }
    }

    /// A skill as a value to roll under.
    pub fn value(&self, skill: Id<Skill>) -> i32 {
        self.value_of_ranks(self.ranks(skill))
    }

    pub fn value_of_ranks(&self, ranks: u16) -> i32 {
        let rules = &self.catalog.rules;
        rules.rank_bands.bonus(ranks) / i32::from(rules.small_dice.rank_bonus_a_value.get())
    }

    /// A stat as it is added to a small die.
    pub fn small_bonus(&self, stat: Stat) -> i32 {
        let rules = &self.catalog.rules.small_dice;
        (self.stat_bonus(stat) / i32::from(rules.stat_bonus_a_point.get()))
            .min(rules.most_from_a_stat.into())
    }

    fn d20(&mut self) -> u8 {
        self.dice.die(d20::SIDES)
    }

    pub fn may_pay(&self, price: &Price) -> Result<(), Refusal> {
        for &(item, count) in &price.goods {
            require(self.pack.count(item) >= count.into(), Refusal::Materials(item, count.into()))?;
        }
        self.affords(price.gold)
    }

    fn pay(&mut self, price: &Price) {
        self.spend(Account::Supplies, price.gold);
        price.goods.iter().for_each(|&(item, count)| self.pack.take_plainest(item, count.into()));
    }
}
