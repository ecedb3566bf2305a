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

/// The saved form of [`Scriptorium`] and [`Published`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedScriptorium {
    /// Whether each realm's book was bound here.
    pub books: EnumMap<Realm, bool>,
    /// The PP bought for each realm's pool.
    pub points: EnumMap<Realm, u16>,
    /// Those who have been won over.
    pub teachers: BTreeSet<Id<Teacher>>,
    /// What is under way, if anything.
    pub research: Option<Research>,
    /// No research may begin before this time on the game clock.
    pub barred_until: Millis,
    /// The hero's own list, once research has succeeded.
    pub published: Option<Design>,
}

/// The saved form of [`Hall`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHall {
    /// The rarest techniques that the guild allows.
    pub leave: Rarity,
    /// The value that each technique is trained to.
    pub values: BTreeMap<Id<Technique>, u8>,
    /// The techniques that are used in fights.
    pub readied: BTreeSet<Id<Technique>>,
    /// The last haggle with each merchant.
    pub bargains: BTreeMap<Id<Merchant>, Bargain>,
    /// The value of the manual written for each skill.
    pub manuals: BTreeMap<Id<Skill>, u8>,
    /// The ranks that apprentices have brought in each skill.
    pub schooling: BTreeMap<Id<Skill>, u8>,
}

/// The saved form of [`Academy`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedAcademy {
    /// Taken from the karma earned, to give what is left.
    pub karma_spent: u64,
    /// The level bought in each.
    pub aptitudes: EnumMap<Aptitude, u8>,
    /// Those that are in force.
    pub talents: BTreeSet<Id<Talent>>,
    /// Bought, and waiting for a night's sleep.
    pub dormant: BTreeSet<Id<Talent>>,
    /// The one under way, if any.
    pub course: Option<Course>,
    /// How often each talent's Muse check has been failed.
    pub failures: BTreeMap<Id<Talent>, u8>,
    /// Held for the next exam or bout.
    pub advantage: bool,
    /// Those beaten in the pit at least once.
    pub rivals_beaten: BTreeSet<Id<Rival>>,
}

/// The saved form of [`Harbor`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHarbor {
    /// Nothing sails until one is bought.
    pub has_ship: bool,
    /// Unspent.
    pub cp: u64,
    /// The level trained in each trait.
    pub crew: BTreeMap<Id<CrewTrait>, u8>,
    /// The voyage that is sailed again and again.
    pub orders: Option<Id<Voyage>>,
    /// The voyage under way, if any.
    pub away: Option<Passage>,
    /// The voyage that ended most recently.
    pub last: Option<Passage>,
    /// Those that have been sailed to the end.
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
