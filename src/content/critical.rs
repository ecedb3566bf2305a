//! Criticals and fumbles.

use enum_map::{Enum, EnumMap};
use serde::Deserialize;
use strum::{Display, VariantArray};

use super::{Effect, Element, Text};

/// How grave a critical is, by how far the roll passed its threshold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum Severity {
    /// The mildest.
    A,
    /// The second of five.
    B,
    /// The third of five.
    C,
    /// The fourth of five.
    D,
    /// The gravest.
    E,
}

/// The criticals of one kind of damage.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CriticalTable {
    /// Unique in its table. Other content and saves refer to it by this.
    pub id: Text,
    /// Every element needs a table.
    pub element: Element,
    /// One is drawn by chance from those of the severity.
    pub results: EnumMap<Severity, Vec<Critical>>,
}

/// One result of a critical or a fumble.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Critical {
    /// `{target}` stands for the name of whoever suffers it.
    pub text: Text,
    /// What happens to whoever suffers it.
    pub effects: Vec<Effect>,
    /// How long its lasting effects last.
    #[serde(default)]
    pub seconds: u32,
}

/// What a Spectacular Failure does to the attacker.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fumbles {
    /// One is drawn when a blow is fumbled.
    pub weapon: Vec<Critical>,
    /// One is drawn when a spell is fumbled.
    pub spell: Vec<Critical>,
}

impl Fumbles {
    /// The results for a spell, or else for a weapon.
    pub fn of(&self, magical: bool) -> &[Critical] {
        if magical { &self.spell } else { &self.weapon }
    }
}
