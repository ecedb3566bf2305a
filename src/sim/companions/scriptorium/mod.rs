//! The Scriptorium: books and renewal, bought points, teachers, and research.

mod research;
mod teachers;

use std::collections::BTreeSet;

use bevy::prelude::{App, Component, IntoScheduleConfigs};
use enum_map::EnumMap;
pub use research::Research;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Design, Id, Pace, ScriptoriumRules, Teacher, Venue},
    rules::{Millis, Realm},
    sim::*,
};

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scriptorium {
    /// Those bound here. A caster brings the book of their own realm.
    pub books: EnumMap<Realm, bool>,
    pub points: EnumMap<Realm, u16>,
    pub teachers: BTreeSet<Id<Teacher>>,
    pub research: Option<Research>,
    pub barred_until: Millis,
    pub published: Option<Design>,
    /// The catalog does not yet hold what was published.
    #[serde(skip)]
    pub(crate) unlisted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScriptoriumRequest {
    Bind(Realm),
    BuyPoints(Realm, u16),
    FinishQuest(Id<Teacher>),
    Research(Box<Design>, Pace),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step::Pursuit, teachers::unlock_grimoire.in_set(Order::Scriptorium))
        .add_systems(Step::Hour, research::finish_research.in_set(Order::Scriptorium));
}

impl<'a> Hero<'a> {
    pub fn scriptorium_rules(&self) -> Result<&'a ScriptoriumRules, Refusal> {
        self.may_visit(Venue::Scriptorium)?;
        self.catalog.companions.scriptorium.as_ref().ok_or(Refusal::Unavailable)
    }

    pub fn owns_book(&self, realm: Realm) -> bool {
        self.class().realm == Some(realm) || self.scriptorium.books[realm]
    }

    /// The percent of its usual pace at which a pool renews. The Watch allows no books in the cells.
    pub fn renewal_share(&self, realm: Realm) -> u8 {
        let at_hand = self.owns_book(realm)
            && !matches!(self.doing.action, Action::Setback(Setback::Cells, _));
        let rules = self.catalog.companions.scriptorium.as_ref();
        rules.filter(|_| !at_hand).map_or(100, |rules| rules.bookless_share)
    }

    /// How many more points karma can add to a pool.
    pub fn room_for_points(&self, realm: Realm) -> u16 {
        let a_level = self.scriptorium_rules().map_or(0, |rules| rules.points_a_level);
        self.career
            .level
            .saturating_mul(a_level.into())
            .saturating_sub(self.scriptorium.points[realm])
    }

    pub(crate) fn may_ask_scribes(&self, request: &ScriptoriumRequest) -> Verdict {
        let rules = self.scriptorium_rules()?;
        match *request {
            ScriptoriumRequest::Bind(realm) => {
                require(!self.owns_book(realm), Refusal::AlreadyDone)
                    .and(self.may_pay(&rules.books[realm].1))
            }
            ScriptoriumRequest::BuyPoints(realm, points) => {
                require(points > 0 && self.body().pools[realm].max() > 0, Refusal::Unavailable)?;
                let room = self.room_for_points(realm);
                require(points <= room, Refusal::Limit(room.into()))
                    .and(self.has_karma(points.into()))
            }
            ScriptoriumRequest::FinishQuest(teacher) => {
                self.quest_price(teacher).and_then(|price| self.may_pay(price))
            }
            ScriptoriumRequest::Research(ref design, _) => self.may_research(design),
        }
    }

    pub(crate) fn ask_scribes(&mut self, request: ScriptoriumRequest) {
        let Ok(rules) = self.scriptorium_rules() else { return };
        match request {
            ScriptoriumRequest::Bind(realm) => {
                self.pay(&rules.books[realm].1);
                self.scriptorium.books[realm] = true;
            }
            ScriptoriumRequest::BuyPoints(realm, points) => {
                self.spend_karma(points.into());
                self.scriptorium.points[realm] += points;
                self.derived.stale = true;
            }
            ScriptoriumRequest::FinishQuest(teacher) => self.finish_quest(teacher),
            ScriptoriumRequest::Research(design, pace) => {
                self.begin_research(&rules.research, *design, pace)
            }
        }
    }
}
