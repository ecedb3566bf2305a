//! Classes: what each finds cheap to learn, and how it begins.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;
use strum::Display;

use super::{
    Ability, Category, Icon, Id, Item, ListClass, Skill, SpellList, Tactic, Text, Trigger,
};
use crate::rules::{Realm, Stat};

/// How well a class takes to a skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, Display, Deserialize)]
pub enum Affinity {
    /// It comes easily.
    Favored,
    /// It comes as it does to anyone.
    #[default]
    Normal,
    /// It comes hard.
    Unfavored,
    /// It comes hardest of all.
    Restricted,
}

/// How far a class leans on its spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caster {
    /// It has a realm, and its pools get the whole of that realm's stat bonus, or more.
    Full,
    /// It has a realm, but leans on its weapon.
    Minor,
    /// It has no realm of its own.
    None,
}

/// How a class stands to a spell list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Enum, Deserialize)]
pub enum ListAccess {
    /// One of the class's `base_lists`.
    OwnBase,
    /// An Open list of its realm.
    OwnOpen,
    /// A Closed list of its realm, to which it is admitted.
    OwnClosed,
    /// An Open list of another realm.
    OtherOpen,
    /// Any other Closed list.
    OtherClosed,
    /// Another class's Base list.
    OtherBase,
}

/// The terms on which a list is learned.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListTerms {
    /// The price of a rank.
    pub dp: u8,
    /// The most ranks that can be had in it.
    pub rank_cap: u16,
    /// Percent added to its practice XP.
    #[serde(default)]
    pub practice: u8,
}

/// What a hero is, for the whole of their career.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    /// Unique among classes.
    pub id: Text,
    /// As a player sees it.
    pub name: Text,
    /// Shown beside its name.
    pub icon: Icon,
    /// What a player reads when choosing it.
    pub text: Text,
    /// What a new hero starts with.
    pub stats: EnumMap<Stat, u32>,
    /// Percent of the usual hits.
    pub hits: u16,
    /// A category that is not named is Normal.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub categories: BTreeMap<Id<Category>, Affinity>,
    /// Overrides for single skills.
    #[serde(default, with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Id<Skill>, Affinity>,
    /// The PP in a pool before stats and lists add to it.
    pub base_pp: u16,
    /// Percent of the realm's stat bonus that is added to a pool.
    pub pp_multiplier: u16,
    /// The realm whose lists are its own. Only a caster has one.
    #[serde(default)]
    pub realm: Option<Realm>,
    /// The Base lists that are its own.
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
    /// What a new hero wears.
    pub gear: Vec<Id<Item>>,
    /// What a new hero does in a fight.
    pub tactics: Vec<Tactic>,
    /// The moves that only it has, each from its own level.
    #[serde(default)]
    pub abilities: Vec<Id<Ability>>,
    /// What it does by itself in a fight.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

/// One of the ways in which a class can grow. A hero follows one at a time.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassPath {
    /// Unique among paths.
    pub id: Text,
    /// As a player sees it.
    pub name: Text,
    /// Shown beside its name.
    pub icon: Icon,
    /// What a player reads when choosing it.
    pub text: Text,
    /// Who may follow it.
    pub class: Id<Class>,
    /// The level from which they may.
    pub level: u16,
    /// The moves that it adds, each from its own level.
    #[serde(default)]
    pub abilities: Vec<Id<Ability>>,
    /// What it adds that happens by itself.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// Lines that put its moves to use. They are written into the tactics as it is chosen.
    #[serde(default)]
    pub tactics: Vec<Tactic>,
}

impl Class {
    /// Whether it is a full caster, a minor one or neither.
    pub fn caster(&self) -> Caster {
        match self.realm {
            Some(_) if self.pp_multiplier >= 100 => Caster::Full,
            Some(_) => Caster::Minor,
            None => Caster::None,
        }
    }

    /// Whether it is a caster of either kind.
    pub fn is_caster(&self) -> bool {
        self.caster() != Caster::None
    }

    /// How well it takes to a skill: by the skill's override, or else by its category.
    pub fn affinity(&self, id: Id<Skill>, skill: &Skill) -> Affinity {
        let named = self.skills.get(&id).or_else(|| self.categories.get(&skill.category));
        named.copied().unwrap_or_default()
    }

    /// How it stands to a list.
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
