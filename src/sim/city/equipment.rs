//! What is worn, and the loadouts that change it all at once.

use std::collections::BTreeMap;

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{content::Slot, sim::*};

pub const LOADOUTS: u8 = 4;

#[derive(Clone, Debug, Default, Component, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equipment {
    pub worn: BTreeMap<Slot, Good>,
    /// A staff or wand loses its charges when it is put away.
    pub(crate) charges: BTreeMap<Slot, u8>,
    pub loadouts: BTreeMap<u8, BTreeMap<Slot, Good>>,
}

impl Equipment {
    pub fn charges(&self, slot: Slot) -> u8 {
        self.charges.get(&slot).copied().unwrap_or(0)
    }
}

impl Hero<'_> {
    pub fn worn(&self, slot: Slot) -> Result<Good, Refusal> {
        self.equipment.worn.get(&slot).copied().ok_or(Refusal::NothingWorn(slot))
    }

    pub(crate) fn may_equip(&self, good: Good) -> Verdict {
        require(self.catalog[good.item].gear.is_some(), Refusal::Unavailable)
            .and(self.holds(good, 1))
    }

    pub(crate) fn equip(&mut self, good: Good) {
        let Some(gear) = &self.catalog[good.item].gear else { return };
        if gear.weapon.is_some_and(|weapon| weapon.two_handed) {
            self.unequip(Slot::Shield);
        } else if gear.slot == Slot::Shield && self.weapon().two_handed {
            self.unequip(Slot::Weapon);
        }
        self.pack.take_out(good, 1);
        self.unequip(gear.slot);
        self.equipment.worn.insert(gear.slot, good);
        self.derived.stale = true;
    }

    pub(crate) fn unequip(&mut self, slot: Slot) {
        if let Some(good) = self.equipment.worn.remove(&slot) {
            self.equipment.charges.remove(&slot);
            self.pack.put_in(good, 1);
            self.derived.stale = true;
        }
    }

    pub(crate) fn save_loadout(&mut self, number: u8) {
        self.equipment.loadouts.insert(number, self.equipment.worn.clone());
    }

    /// A piece that has since been sold or inscribed is stood in for by the best of its kind.
    pub(crate) fn wear_loadout(&mut self, number: u8) {
        for &slot in Slot::VARIANTS {
            let Some(loadout) = self.equipment.loadouts.get(&number) else { return };
            let (Some(&wanted), worn) = (loadout.get(&slot), self.worn(slot).ok()) else {
                self.unequip(slot);
                continue;
            };
            let stand_in = self.pack.stacks(wanted.item).last().map(|(good, _)| good);
            let stand_in = stand_in.filter(|_| worn.is_none_or(|worn| worn.item != wanted.item));
            let found = self.holds(wanted, 1).ok().map(|()| wanted).or(stand_in);
            if let Some(good) = found.filter(|_| worn != Some(wanted)) {
                self.equip(good);
            }
        }
    }
}
