//! Criticals and fumbles.

use enum_map::{Enum, EnumMap};
use serde::Deserialize;
use strum::{Display, VariantArray};

use super::{Effect, Element, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Display, VariantArray, Deserialize)]
pub enum Severity {
    A,
    B,
    C,
    D,
    E,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CriticalTable {
    pub id: Text,
    pub element: Element,
    pub results: EnumMap<Severity, Vec<Critical>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Critical {
    /// `{target}` stands for the name of whoever suffers it.
    pub text: Text,
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub seconds: u32,
}

/// What a Spectacular Failure does to the attacker.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fumbles {
    pub weapon: Vec<Critical>,
    pub spell: Vec<Critical>,
}

impl Fumbles {
    pub fn of(&self, magical: bool) -> &[Critical] {
        if magical { &self.spell } else { &self.weapon }
    }
}
