//! The totals from which a report or a forecast is made. None is saved with the hero.

use std::collections::BTreeMap;

use bevy::prelude::{Deref, DerefMut, Resource, World};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Attempt, RollLog};
use crate::{
    content::{Id, Item},
    rules::Millis,
    sim::{
        city::{Account, Good},
        engine::Refusal,
        plan::Activity,
    },
};

/// The last refusal of each activity that was passed over.
#[derive(Default, Deref, DerefMut, Resource)]
pub struct Stops(pub Vec<(Activity, Refusal)>);

/// Counts of what has been done.
#[derive(Clone, Copy, Debug, Default, Resource, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Floors that were fought to the end.
    pub delves_cleared: u64,
    /// Floors that the hero fled.
    pub delves_fled: u64,
    /// Floors on which the hero fell.
    pub delves_lost: u64,
    /// The percent of their hits that foes had left, summed over the fights that were fled or lost.
    pub foes_left: u64,
    /// Fights, however they ended.
    pub fights: u64,
    /// Rounds, over all fights.
    pub rounds: u64,
    /// Rounds in which the hero wanted a spell and lacked the PP.
    pub dry_rounds: u64,
    /// Rounds in which the hero cast a spell.
    pub casting_rounds: u64,
    /// In hundredths.
    pub xp: u64,
    /// Time spent on rest and meditation that was not planned.
    pub recovering: Millis,
}

/// The gold and goods that have come and gone.
#[derive(Default, Resource)]
pub struct Accounts {
    /// By what it was earned by or spent on.
    pub gold: EnumMap<Account, Flow>,
    /// Gear that is put on or taken off has neither come nor gone.
    pub goods: BTreeMap<Good, Flow>,
}

/// How much of a thing came, and how much went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flow {
    /// The total that came in.
    pub gained: u64,
    /// The total that went out.
    pub lost: u64,
}

impl Flow {
    /// Adds each total to its like, saturating.
    pub fn add(&mut self, more: Self) {
        self.gained = self.gained.saturating_add(more.gained);
        self.lost = self.lost.saturating_add(more.lost);
    }

    /// The sum of many flows.
    pub fn of_all<'a>(flows: impl Iterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        flows.for_each(|&flow| all.add(flow));
        all
    }
}

/// A copy of all the highlights and totals.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// The attempt with the highest dice.
    pub best: Option<Attempt>,
    /// The attempt with the lowest dice.
    pub worst: Option<Attempt>,
    /// The last refusal of each activity that was passed over.
    pub stops: Vec<(Activity, Refusal)>,
    /// Counts of delves, rounds and XP.
    pub tally: Tally,
    /// What came and went, by account.
    pub gold: BTreeMap<Account, Flow>,
    /// What came and went, by stack.
    pub goods: BTreeMap<Good, Flow>,
}

impl Ledger {
    /// The ledger as it stands in a world.
    pub fn of(world: &World) -> Self {
        let (rolls, accounts) = (world.resource::<RollLog>(), world.resource::<Accounts>());
        Self {
            best: rolls.best.clone(),
            worst: rolls.worst.clone(),
            stops: world.resource::<Stops>().0.clone(),
            tally: *world.resource::<Tally>(),
            gold: accounts.gold.into_iter().filter(|&(_, flow)| flow != Flow::default()).collect(),
            goods: accounts.goods.clone(),
        }
    }

    /// Has a world count on from this ledger.
    pub fn open_in(self, world: &mut World) {
        let mut rolls = world.resource_mut::<RollLog>();
        (rolls.best, rolls.worst) = (self.best, self.worst);
        world.insert_resource(Stops(self.stops));
        world.insert_resource(self.tally);
        world
            .insert_resource(Accounts { gold: self.gold.into_iter().collect(), goods: self.goods });
    }

    /// Of every quality together.
    pub fn flow_of(&self, item: Id<Item>) -> Flow {
        let goods = self.goods.iter().filter(|(good, _)| good.item == item);
        Flow::of_all(goods.map(|(_, flow)| flow))
    }
}
