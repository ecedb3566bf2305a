//! Name, class, level and development points.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Class, Deed, Id, School},
    sim::*,
};

#[derive(Clone, Debug, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub name: String,
    pub class: Id<Class>,
    /// Such a hero may be changed at will. The mark never comes off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub playtest: bool,
}

impl Identity {
    /// In characters.
    pub const LONGEST_NAME: usize = 24;

    /// What is wrong with a name, if anything.
    pub fn fault_in(name: &str) -> Option<String> {
        let length = name.trim().chars().count();
        let sound =
            (1..=Self::LONGEST_NAME).contains(&length) && !name.trim().contains(char::is_control);
        (!sound).then(|| format!("A name is 1 to {} characters, on one line.", Self::LONGEST_NAME))
    }
}

#[derive(Clone, Debug, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    pub level: u16,
    /// Towards the next level, in hundredths.
    pub xp: u64,
    /// Unspent.
    pub dp: u32,
    pub school: Option<Id<School>>,
}

impl<'a> Hero<'a> {
    pub fn class(&self) -> &'a Class {
        &self.catalog[self.identity.class]
    }

    pub fn is_patron(&self) -> bool {
        self.record.count(Deed::Endowments) > 0
    }

    /// The DP that the next level will bring.
    pub fn dp_a_level(&self) -> u32 {
        let development = &self.catalog.rules.development;
        development.dp_for_level(self.stat_bonus(development.dp_stat), self.is_patron())
    }

    /// In hundredths.
    pub fn xp_for_next_level(&self) -> Option<u64> {
        self.catalog
            .rules
            .practice
            .xp_to_next_level(self.career.level)
            .map(|xp| xp.saturating_mul(100))
    }

    pub(crate) fn start_career(&mut self) {
        self.career.dp = self.dp_a_level();
        for &item in &self.class().gear {
            self.pack.add(Good::plain(item), 1);
            self.equip(Good::plain(item));
        }
        self.open_districts();
        self.journal.chronicle.truncate(1);
    }

    pub(crate) fn gain_level_xp(&mut self, xp: u64) {
        self.career.xp = self.career.xp.saturating_add(xp);
        while let Some(needed) = self.xp_for_next_level().filter(|&needed| self.career.xp >= needed)
        {
            self.career.xp -= needed;
            self.career.level += 1;
            self.career.dp = self.career.dp.saturating_add(self.dp_a_level());
            self.derived.stale = true;
            self.chronicle(Event::Level(self.career.level));
        }
    }
}
