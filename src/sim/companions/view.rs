//! What the companion systems add to the read-only view of a hero.

use bevy::prelude::World;

use super::{LastThrow, Throw, Visitor};
use crate::{
    content::First,
    sim::{
        Hero,
        companions::{
            Academy, Crew, Hall, Harbor, Market, Masters, Scribes, Scriptorium, Temple, Tutors,
        },
        engine::{Refusal, Verdict, hero_mut, require},
    },
};

/// Bring this into scope to read the companion systems from a [`Hero`].
pub trait Venues<'a> {
    /// The hero as any venue sees them.
    fn visitor(&self) -> Visitor<'a>;
    /// Talents, aptitudes and the course under way.
    fn academy(&self) -> &'a Academy;
    /// The Academy's prices and odds.
    fn tutors(&self) -> Tutors<'a>;
    /// Books, teachers and research.
    fn scriptorium(&self) -> &'a Scriptorium;
    /// The Scriptorium's prices and odds.
    fn scribes(&self) -> Scribes<'a>;
    /// Techniques, bargains and manuals.
    fn hall(&self) -> &'a Hall;
    /// The Hall's fees and odds.
    fn masters(&self) -> Masters<'a>;
    /// The odds of haggling.
    fn market(&self) -> Market<'a>;
    /// The odds of the temple's cases.
    fn temple(&self) -> Temple<'a>;
    /// The ship and its voyages.
    fn harbor(&self) -> &'a Harbor;
    /// The crew's prices, and its dice against hazards.
    fn crew(&self) -> Crew<'a>;
    /// The last small dice that were thrown.
    fn last_throw(&self) -> Option<&'a Throw>;
    /// How many first times of a kind have earned karma.
    fn firsts(&self, kind: First) -> u64;
    /// Unspent. What is earned follows from the record, so nothing that can be repeated adds to it.
    fn karma(&self) -> u64;
}

impl<'a> Venues<'a> for Hero<'a> {
    fn visitor(&self) -> Visitor<'a> {
        Visitor::of(&self.means)
    }

    fn academy(&self) -> &'a Academy {
        self.get()
    }

    fn tutors(&self) -> Tutors<'a> {
        Tutors::of(&self.means)
    }

    fn scriptorium(&self) -> &'a Scriptorium {
        self.get()
    }

    fn scribes(&self) -> Scribes<'a> {
        Scribes::of(&self.means)
    }

    fn hall(&self) -> &'a Hall {
        self.get()
    }

    fn masters(&self) -> Masters<'a> {
        Masters::of(&self.means)
    }

    fn market(&self) -> Market<'a> {
        Market(self.masters())
    }

    fn temple(&self) -> Temple<'a> {
        Temple(self.masters())
    }

    fn harbor(&self) -> &'a Harbor {
        self.get()
    }

    fn crew(&self) -> Crew<'a> {
        Crew { harbor: self.get(), visitor: self.visitor() }
    }

    fn last_throw(&self) -> Option<&'a Throw> {
        self.world().get_resource::<LastThrow>()?.0.as_ref()
    }

    fn firsts(&self, kind: First) -> u64 {
        let count = match kind {
            First::Task => self.requirements.tasks_done.len(),
            First::Kill => self.bestiary.kills.len(),
            First::Floor => {
                self.requirements.floors_cleared.values().map(|&floors| usize::from(floors)).sum()
            }
            First::Heist => self.requirements.heists_pulled.len(),
            First::Medal => self.medals.len(),
            First::Rival => self.academy().rivals_beaten.len(),
            First::Voyage => self.harbor().sailed.len(),
        };
        count as u64
    }

    fn karma(&self) -> u64 {
        let rates = self.catalog.companions.academy.iter().flat_map(|rules| rules.karma);
        let earned: u64 = rates.map(|(kind, rate)| self.firsts(kind) * u64::from(rate)).sum();
        earned.saturating_sub(self.academy().karma_spent)
    }
}

pub(super) fn has_karma(hero: &Hero, price: u64) -> Verdict {
    require(hero.karma() >= price, Refusal::Karma(price))
}

pub(super) fn spend_karma(world: &mut World, price: u64) {
    let spent = &mut hero_mut::<Academy>(world).karma_spent;
    *spent = spent.saturating_add(price);
}
