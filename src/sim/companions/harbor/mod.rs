//! The skyship, whose crew makes voyages while the hero works.

mod crew;
mod voyages;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{App, Component, IntoScheduleConfigs};
use serde::{Deserialize, Serialize};
pub use voyages::{Passage, Roster};

use crate::{
    content::{CrewTrait, HarborRules, Id, TraitKind, Venue, Voyage},
    sim::*,
};

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harbor {
    pub has_ship: bool,
    /// Unspent.
    pub cp: u64,
    pub crew: BTreeMap<Id<CrewTrait>, u8>,
    /// Sailed again and again, while there are supplies.
    pub orders: Option<Id<Voyage>>,
    pub away: Option<Passage>,
    pub last: Option<Passage>,
    /// Those that have been sailed to the end.
    pub sailed: BTreeSet<Id<Voyage>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HarborRequest {
    BuyShip,
    Train(Id<CrewTrait>),
    /// What to sail when the ship is next in, if anything.
    Order(Option<Id<Voyage>>),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step::Hour, voyages::mind_the_ship.in_set(Order::Harbor));
}

impl<'a> Hero<'a> {
    pub fn harbor_rules(&self) -> Result<&'a HarborRules, Refusal> {
        self.may_visit(Venue::Harbor)?;
        self.catalog.companions.harbor.as_ref().ok_or(Refusal::Unavailable)
    }

    pub(crate) fn may_ask_crew(&self, request: HarborRequest) -> Verdict {
        let rules = self.harbor_rules()?;
        match request {
            HarborRequest::BuyShip => {
                require(!self.harbor.has_ship, Refusal::AlreadyDone).and(self.may_pay(&rules.ship))
            }
            _ if !self.harbor.has_ship => Err(Refusal::NoShip),
            HarborRequest::Train(id) => self.may_train_crew(rules, id),
            HarborRequest::Order(voyage) => {
                voyage.map_or(Ok(()), |voyage| self.meets(&self.catalog[voyage].needs))
            }
        }
    }

    pub(crate) fn ask_crew(&mut self, request: HarborRequest) {
        let Ok(rules) = self.harbor_rules() else { return };
        match request {
            HarborRequest::BuyShip => {
                self.pay(&rules.ship);
                (self.harbor.has_ship, self.harbor.cp) = (true, rules.starting_cp.into());
                let attributes =
                    self.catalog.crew.iter().filter(|(_, held)| held.kind == TraitKind::Attribute);
                self.harbor.crew.extend(attributes.map(|(id, _)| (id, 1)));
            }
            HarborRequest::Train(id) => {
                self.harbor.cp -= self.crew_price(rules, id);
                *self.harbor.crew.entry(id).or_default() += 1;
            }
            HarborRequest::Order(voyage) => {
                self.harbor.orders = voyage;
                self.set_sail(rules);
            }
        }
    }
}
