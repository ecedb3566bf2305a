//! Classes: what each finds cheap to learn, and how it begins.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;
use strum::Display;

use super::{Category, Icon, Id, Item, ListClass, Skill, SpellList, Tactic, Text};
use crate::rules::{Realm, Stat};

/// How well a class takes to a skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, Deserialize)]
pub enum Affinity {
    Favored,
    #[default]
    Normal,
    Unfavored,
    Restricted,
}

/// How a class stands to a spell list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Deserialize)]
pub enum ListAccess {
    OwnBase,
    OwnOpen,
    OwnClosed,
    OtherOpen,
    OtherClosed,
    OtherBase,
}

/// The terms on which a list is learned.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListTerms {
    pub dp: u8,
    pub rank_cap: u16,
    /// Percent added to its practice XP.
    #[serde(default)]
    pub practice: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub stats: EnumMap<Stat, u32>,
    /// Percent of the usual hits.
    pub hits: u16,
    /// A category that is not named is Normal.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub categories: BTreeMap<Id<Category>, Affinity>,
    /// Overrides for single skills.
    #[serde(default, with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Id<Skill>, Affinity>,
    pub base_pp: u16,
    /// Percent of the realm's stat bonus that is added to a pool.
    pub pp_multiplier: u16,
    #[serde(default)]
    pub realm: Option<Realm>,
    #[serde(default)]
    pub base_lists: Vec<Id<SpellList>>,
    /// The Closed lists that it may call its own. Left out, all of its realm's.
    #[serde(default)]
    pub closed_lists: Option<Vec<Id<SpellList>>>,
    /// A ceiling on every list, for minor casters.
    #[serde(default)]
    pub list_cap: Option<u16>,
    /// Overrides of the DP that a rank in a list costs.
    #[serde(default, with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub list_dp: BTreeMap<ListAccess, u8>,
    /// Practice ranks that a new hero starts with.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub ranks: BTreeMap<Id<Skill>, u8>,
    pub gear: Vec<Id<Item>>,
    pub tactics: Vec<Tactic>,
}

impl Class {
    /// Whether it has a realm of its own.
    pub fn is_caster(&self) -> bool {
        self.realm.is_some()
    }

    pub fn affinity(&self, id: Id<Skill>, skill: &Skill) -> Affinity {
        let named = self.skills.get(&id).or_else(|| self.categories.get(&skill.category));
        named.copied().unwrap_or_default()
    }

    pub fn access(&self, id: Id<SpellList>, list: &SpellList) -> ListAccess {
        let own_realm = self.realm == Some(list.realm);
        let admitted = self.closed_lists.as_ref().is_none_or(|lists| lists.contains(&id));
        match list.class {
            ListClass::Base if self.base_lists.contains(&id) => ListAccess::OwnBase,
            ListClass::Base => ListAccess::OtherBase,
            ListClass::Closed if own_realm && admitted => ListAccess::OwnClosed,
            ListClass::Closed => ListAccess::OtherClosed,
            ListClass::Open if own_realm => ListAccess::OwnOpen,
            ListClass::Open => ListAccess::OtherOpen,
        }
    }
}
