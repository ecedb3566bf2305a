//! What is worn, and the loadouts that change it all at once.

use std::collections::BTreeMap;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Component, Deref, DerefMut, In, Res, Single},
};
use strum::VariantArray;

use super::{Good, Pack};
use crate::{
    content::{Catalog, Content, Id, Magic, Skill, Slot, Spell, Weapon},
    rules::raised,
    sim::engine::Refusal,
};

/// How many loadouts can be kept.
pub const LOADOUTS: u8 = 4;

/// The gear that the hero has on. It is not in the [`Pack`].
#[derive(Clone, Debug, Default, Component)]
pub struct Equipment {
    /// An empty slot has no entry.
    pub worn: BTreeMap<Slot, Good>,
}

impl Equipment {
    /// What is in the slot, or [`Refusal::NothingWorn`].
    pub fn worn(&self, slot: Slot) -> Result<Good, Refusal> {
        self.worn.get(&slot).copied().ok_or(Refusal::NothingWorn(slot))
    }

    /// The weapon in hand, with its quality counted into its power.
    pub fn weapon(&self, catalog: &Catalog) -> Weapon {
        self.worn(Slot::Weapon)
            .ok()
            .and_then(|good| weapon_of(catalog, good))
            .unwrap_or(catalog.rules.combat.bare_hands)
    }

    /// The skill that the slot's gear is worn with, if it has one.
    pub fn skill_worn_with(&self, catalog: &Catalog, slot: Slot) -> Option<Id<Skill>> {
        catalog[self.worn(slot).ok()?.item].gear.as_ref()?.worn_with
    }

    /// Each staff and wand in hand, with its spell and the charges that it can hold.
    pub fn charged_gear(&self, catalog: &Catalog) -> impl Iterator<Item = (Slot, Id<Spell>, u8)> {
        self.worn.iter().filter_map(|(&slot, good)| match catalog[good.item].magic? {
            Magic::Charged(spell, charges) => Some((slot, spell, charges.get())),
            _ => None,
        })
    }
}

/// A piece of gear as a weapon, with its quality counted into its power.
pub fn weapon_of(catalog: &Catalog, good: Good) -> Option<Weapon> {
    let (rules, weapon) = (&catalog.rules, catalog[good.item].gear.as_ref()?.weapon?);
    let extra = i32::from(rules.quality.0[good.quality].strength) - 100;
    let power =
        raised(weapon.power.into(), extra * i32::from(rules.combat.weapon_quality_share) / 100);
    Some(Weapon { power: power.try_into().unwrap_or(u16::MAX), ..weapon })
}

/// What each staff or wand in hand holds. It loses them when it is put away.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct Charges(pub BTreeMap<Slot, u8>);

impl Charges {
    /// The charges left in the slot's device, or 0.
    pub fn of(&self, slot: Slot) -> u8 {
        self.get(&slot).copied().unwrap_or(0)
    }
}

/// Sets of gear, by number.
#[derive(Clone, Debug, Default, Component, Deref, DerefMut)]
pub struct Loadouts(pub BTreeMap<u8, BTreeMap<Slot, Good>>);

/// Moves gear between the pack and the body. It has neither come nor gone, so no account is kept.
#[derive(SystemParam)]
pub(crate) struct Wardrobe<'w, 's> {
    content: Res<'w, Content>,
    hero: Single<'w, 's, (&'static mut Equipment, &'static mut Charges, &'static mut Pack)>,
}

impl Wardrobe<'_, '_> {
    pub fn worn(&self) -> &BTreeMap<Slot, Good> {
        &self.hero.0.worn
    }

    /// A piece that has since been sold or inscribed is stood in for by the best of its kind.
    pub fn dress(&mut self, loadout: &BTreeMap<Slot, Good>) {
        for &slot in Slot::VARIANTS {
            let (equipment, _, pack) = &*self.hero;
            let (Some(&wanted), worn) = (loadout.get(&slot), equipment.worn(slot).ok()) else {
                self.take_off(slot);
                continue;
            };
            let stand_in = pack.stacks(wanted.item).last().map(|(good, _)| good);
            let stand_in = stand_in.filter(|_| worn.is_none_or(|worn| worn.item != wanted.item));
            let found = pack.holds(wanted, 1).ok().map(|()| wanted).or(stand_in);
            if let Some(good) = found.filter(|_| worn != Some(wanted)) {
                self.put_on(good);
            }
        }
    }

    fn put_on(&mut self, good: Good) {
        let Some(gear) = &self.content[good.item].gear else { return };
        let slot = gear.slot;
        if gear.weapon.is_some_and(|weapon| weapon.two_handed) {
            self.take_off(Slot::Shield);
        } else if slot == Slot::Shield && self.hero.0.weapon(&self.content).two_handed {
            self.take_off(Slot::Weapon);
        }
        self.hero.2.goods.take_out(good, 1);
        self.take_off(slot);
        self.hero.0.worn.insert(slot, good);
    }

    fn take_off(&mut self, slot: Slot) {
        let (equipment, charges, pack) = &mut *self.hero;
        if let Ok(good) = equipment.worn(slot) {
            equipment.worn.remove(&slot);
            charges.remove(&slot);
            pack.goods.put_in(good, 1);
        }
    }
}

pub(crate) fn equip(In(good): In<Good>, mut wardrobe: Wardrobe) {
    wardrobe.put_on(good);
}

pub(super) fn unequip(In(slot): In<Slot>, mut wardrobe: Wardrobe) {
    wardrobe.take_off(slot);
}

pub(super) fn save_loadout(In(number): In<u8>, hero: Single<(&Equipment, &mut Loadouts)>) {
    let (equipment, mut loadouts) = hero.into_inner();
    loadouts.insert(number, equipment.worn.clone());
}

pub(crate) fn wear_loadout(
    In(number): In<u8>,
    loadouts: Single<&Loadouts>,
    mut wardrobe: Wardrobe,
) {
    if let Some(loadout) = loadouts.get(&number) {
        wardrobe.dress(loadout);
    }
}

pub(crate) fn dress(In(gear): In<BTreeMap<Slot, Good>>, mut wardrobe: Wardrobe) {
    wardrobe.dress(&gear);
}
