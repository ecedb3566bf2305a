//! Spell lists and their spells.

use serde::Deserialize;
use strum::Display;

use super::{Colour, Effect, Icon, Id, Kin, Text};
use crate::rules::Realm;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
pub enum ListClass {
    Open,
    Closed,
    Base,
}

/// An ordered progression of spells. In its file, `spells` holds them whole.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellList<S = Id<Spell>> {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub colour: Colour,
    pub realm: Realm,
    pub class: ListClass,
    pub text: Text,
    pub spells: Vec<S>,
}

impl SpellList {
    /// Spell `number`, counted from 1.
    pub fn spell(&self, number: u16) -> Option<Id<Spell>> {
        self.spells.get(usize::from(number).checked_sub(1)?).copied()
    }

    pub fn last_number(&self) -> u16 {
        self.spells.len() as u16
    }
}

/// How a spell is resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
pub enum SpellKind {
    /// An attack with Directed Spells.
    Bolt,
    /// Each target makes a Resistance Roll.
    Ball,
    Defensive,
    Utility,
}

/// Whom a spell is cast on. Any spell at a foe, other than a bolt, is resisted as a ball is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Target {
    Caster,
    Foe,
    AllFoes,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub kind: SpellKind,
    pub target: Target,
    /// The only kin that it touches.
    #[serde(default)]
    pub only: Option<Kin>,
    pub effects: Vec<Effect>,
    /// How long its lasting effects last.
    #[serde(default)]
    pub seconds: u32,
    pub text: Text,
    #[serde(skip, default = "unplaced")]
    pub list: Id<SpellList>,
    /// Its place in the list, counted from 1.
    #[serde(skip)]
    pub number: u16,
}

fn unplaced() -> Id<SpellList> {
    Id::at(0)
}

/// A focus within a realm, chosen at the Review Board.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct School {
    pub id: Text,
    pub name: Text,
    pub icon: Icon,
    pub text: Text,
    pub lists: Vec<Id<SpellList>>,
}
