//! Spell lists and their spells.

use serde::Deserialize;
use strum::Display;

use super::{Colour, Effect, Icon, Id, Kin, Text};
use crate::rules::Realm;

/// How freely a list is taught, which sets its cost and cap for each class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
pub enum ListClass {
    /// Cheap for any caster of its realm.
    Open,
    /// Cheap only for the classes of its realm that are admitted to it.
    Closed,
    /// Cheap only for the classes that name it in `base_lists`.
    Base,
}

/// An ordered progression of spells. In its file, `spells` holds them whole.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellList<S = Id<Spell>> {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// The tint with which it is drawn.
    pub colour: Colour,
    /// Whose pool pays for its spells.
    pub realm: Realm,
    /// How freely it is taught.
    pub class: ListClass,
    /// A line of description for the player.
    pub text: Text,
    /// In the order in which they are licensed.
    pub spells: Vec<S>,
}

impl SpellList {
    /// Spell `number`, counted from 1.
    pub fn spell(&self, number: u16) -> Option<Id<Spell>> {
        self.spells.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The number of its last spell, which is how many it has.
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
    /// Wards, healing and the like.
    Defensive,
    /// Anything else, in a fight or out of one.
    Utility,
}

/// Whom a spell is cast on. Any spell at a foe, other than a bolt, is resisted as a ball is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Target {
    /// Whoever casts it.
    Caster,
    /// One of the other side.
    Foe,
    /// Every one of the other side.
    AllFoes,
}

/// One spell of a list. Its number sets its cost in PP.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// How it is resolved.
    pub kind: SpellKind,
    /// Whom it is cast on.
    pub target: Target,
    /// The only kin that it touches.
    #[serde(default)]
    pub only: Option<Kin>,
    /// What it does to each target.
    pub effects: Vec<Effect>,
    /// How long its lasting effects last.
    #[serde(default)]
    pub seconds: u32,
    /// A line of description for the player.
    pub text: Text,
    /// The list that holds it, filled in as the content loads.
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
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// What the player sees it called.
    pub name: Text,
    /// A name from `assets/fonts/icons.txt`.
    pub icon: Icon,
    /// A line of description for the player.
    pub text: Text,
    /// Those whose practice it speeds, and whose fees it lowers.
    pub lists: Vec<Id<SpellList>>,
}
