//! The Masters' Hall, with the market's haggling and the temple's cases.

mod cases;
mod haggling;
mod knacks;
mod manuals;
mod training;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{App, Component, IntoScheduleConfigs};
pub use haggling::Bargain;
pub(crate) use knacks::Knacks;
use serde::{Deserialize, Serialize};

use crate::{
    content::{HallRules, Id, Merchant, Rarity, Skill, Technique, Venue},
    sim::*,
};

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hall {
    /// The rarest techniques that the guild allows.
    pub leave: Rarity,
    pub values: BTreeMap<Id<Technique>, u8>,
    pub readied: BTreeSet<Id<Technique>>,
    pub bargains: BTreeMap<Id<Merchant>, Bargain>,
    pub manuals: BTreeMap<Id<Skill>, u8>,
    /// The ranks that apprentices have brought in each skill, which is their own value in it.
    pub schooling: BTreeMap<Id<Skill>, u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HallRequest {
    AskLeave,
    Ready(Id<Technique>, bool),
    Haggle(Id<Merchant>),
    WriteManual(Id<Skill>),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step::Pursuit,
        (training::finish_session, cases::finish_case).chain().in_set(Order::Hall),
    );
}

impl<'a> Hero<'a> {
    pub fn hall_rules(&self) -> Result<&'a HallRules, Refusal> {
        self.may_visit(Venue::Hall)?;
        self.catalog.companions.hall.as_ref().ok_or(Refusal::Unavailable)
    }

    pub fn technique(&self, id: Id<Technique>) -> i32 {
        self.hall.values.get(&id).copied().unwrap_or(0).into()
    }

    pub fn next_leave(&self) -> Option<Rarity> {
        <Rarity as strum::VariantArray>::VARIANTS.get(self.hall.leave as usize + 1).copied()
    }

    pub(crate) fn may_ask_masters(&self, request: HallRequest) -> Verdict {
        let rules = self.hall_rules()?;
        match request {
            HallRequest::AskLeave => {
                let (needs, price) =
                    &rules.leaves[self.next_leave().ok_or(Refusal::AlreadyDone)?];
                self.meets(needs).and(self.may_pay(price))
            }
            HallRequest::Ready(_, false) => Ok(()),
            HallRequest::Ready(id, true) => {
                require(self.catalog[id].knack.must_be_readied(), Refusal::Unavailable)?;
                require(self.technique(id) > 0, Refusal::Untrained(id))?;
                let most = rules.most_readied.into();
                require(self.hall.readied.len() < most, Refusal::Limit(most))
            }
            HallRequest::Haggle(merchant) => self.may_haggle(merchant),
            HallRequest::WriteManual(skill) => self.may_write_manual(rules, skill),
        }
    }

    pub(crate) fn ask_masters(&mut self, request: HallRequest) {
        let Ok(rules) = self.hall_rules() else { return };
        self.derived.stale = true;
        match request {
            HallRequest::AskLeave => {
                self.hall.leave = self.next_leave().unwrap_or(self.hall.leave);
                self.pay(&rules.leaves[self.hall.leave].1);
            }
            HallRequest::Ready(id, true) => _ = self.hall.readied.insert(id),
            HallRequest::Ready(id, false) => _ = self.hall.readied.remove(&id),
            HallRequest::Haggle(merchant) => self.haggle(&rules.haggling, merchant),
            HallRequest::WriteManual(skill) => self.write_manual(rules, skill),
        }
    }
}
