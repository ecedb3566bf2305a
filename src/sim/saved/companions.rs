//! The saved form of the companion systems. It is kept whether or not their plugins are in play.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Bundle;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Aptitude, CrewTrait, Design, Id, Merchant, Rarity, Rival, Skill, Talent, Teacher,
        Technique, Voyage,
    },
    rules::{Millis, Realm},
    sim::{
        Hero,
        companions::{
            Academy, Bargain, Course, Hall, Harbor, Passage, Published, Research, Scriptorium,
            Venues,
        },
        magic::Advantage,
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedScriptorium {
    pub books: EnumMap<Realm, bool>,
    pub points: EnumMap<Realm, u16>,
    pub teachers: BTreeSet<Id<Teacher>>,
    pub research: Option<Research>,
    pub barred_until: Millis,
    pub published: Option<Design>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHall {
    pub leave: Rarity,
    pub values: BTreeMap<Id<Technique>, u8>,
    pub readied: BTreeSet<Id<Technique>>,
    pub bargains: BTreeMap<Id<Merchant>, Bargain>,
    pub manuals: BTreeMap<Id<Skill>, u8>,
    pub schooling: BTreeMap<Id<Skill>, u8>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAcademy {
    pub karma_spent: u64,
    pub aptitudes: EnumMap<Aptitude, u8>,
    pub talents: BTreeSet<Id<Talent>>,
    pub dormant: BTreeSet<Id<Talent>>,
    pub course: Option<Course>,
    pub failures: BTreeMap<Id<Talent>, u8>,
    /// Held for the next exam or bout.
    pub advantage: bool,
    pub rivals_beaten: BTreeSet<Id<Rival>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHarbor {
    pub has_ship: bool,
    pub cp: u64,
    pub crew: BTreeMap<Id<CrewTrait>, u8>,
    pub orders: Option<Id<Voyage>>,
    pub away: Option<Passage>,
    pub last: Option<Passage>,
    pub sailed: BTreeSet<Id<Voyage>>,
}

impl SavedScriptorium {
    pub(super) fn of(hero: &Hero) -> Self {
        let Scriptorium { books, points, teachers, research, barred_until } =
            hero.scriptorium().clone();
        Self {
            books,
            points,
            teachers,
            research,
            barred_until,
            published: hero.get::<Published>().0.clone(),
        }
    }

    pub(super) fn components(self) -> impl Bundle {
        let Self { books, points, teachers, research, barred_until, published } = self;
        (Scriptorium { books, points, teachers, research, barred_until }, Published(published))
    }
}

impl SavedHall {
    pub(super) fn of(hero: &Hero) -> Self {
        let Hall { leave, values, readied, bargains, manuals, schooling } = hero.hall().clone();
        Self { leave, values, readied, bargains, manuals, schooling }
    }

    pub(super) fn components(self) -> impl Bundle {
        let Self { leave, values, readied, bargains, manuals, schooling } = self;
        Hall { leave, values, readied, bargains, manuals, schooling }
    }
}

impl SavedAcademy {
    pub(super) fn of(hero: &Hero) -> Self {
        let Academy { karma_spent, aptitudes, talents, dormant, course, failures, rivals_beaten } =
            hero.academy().clone();
        Self {
            karma_spent,
            aptitudes,
            talents,
            dormant,
            course,
            failures,
            advantage: hero.get::<Advantage>().0,
            rivals_beaten,
        }
    }

    pub(super) fn components(self) -> impl Bundle {
        let Self {
            karma_spent,
            aptitudes,
            talents,
            dormant,
            course,
            failures,
            advantage,
            rivals_beaten,
        } = self;
        (
            Academy { karma_spent, aptitudes, talents, dormant, course, failures, rivals_beaten },
            Advantage(advantage),
        )
    }
}

impl SavedHarbor {
    pub(super) fn of(hero: &Hero) -> Self {
        let Harbor { has_ship, cp, crew, orders, away, last, sailed } = hero.harbor().clone();
        Self { has_ship, cp, crew, orders, away, last, sailed }
    }

    pub(super) fn components(self) -> impl Bundle {
        let Self { has_ship, cp, crew, orders, away, last, sailed } = self;
        Harbor { has_ship, cp, crew, orders, away, last, sailed }
    }
}
