//! The spells from which the hero's tactics choose.

use std::cmp::Reverse;

use bevy::prelude::{Component, Deref, Single};
use enum_map::EnumMap;

use super::spellbook::listed_cost;
use crate::{
    content::{Catalog, Effect, Element, Id, Role, Spell},
    rules::Realm,
    sim::skills::ReadSkills,
};

/// "The best ward" is one of so many of the highest known, so that wards never take every round.
const WARDS_CONSIDERED: usize = 3;
/// What a condition or penalty riding on a damaging spell counts as, in power.
const RIDER_WORTH: u32 = 20;

/// The room for more spells that plugins give.
#[derive(Debug, Default, PartialEq, Component)]
pub struct SpellRoom {
    /// More wards for tactics to choose from.
    pub wards: usize,
    /// More spells kept up.
    pub kept: usize,
    /// The allies whom a spell on oneself reaches.
    pub reach: usize,
}

/// A castable spell, with what tactics need to weigh it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known {
    pub spell: Id<Spell>,
    pub realm: Realm,
    /// Before Economy.
    pub cost: u32,
    pub worth: u32,
    pub element: Option<Element>,
    /// It would hurt any foe, so tactics need not look for one.
    pub sure: bool,
}

/// Derived: the known spells for each purpose, best first.
#[derive(Debug, Default, Component, Deref)]
pub(crate) struct Repertoire(EnumMap<Role, Vec<Known>>);

pub(super) fn derive_repertoire(skills: ReadSkills, hero: Single<(&SpellRoom, &mut Repertoire)>) {
    let (skills, (room, repertoire)) = (skills.get(), hero.into_inner());
    let (catalog, repertoire) = (skills.catalog, &mut repertoire.into_inner().0);
    repertoire.values_mut().for_each(Vec::clear);
    for id in skills.known_spells() {
        let spell = &catalog[id];
        let Some(role) = spell.role() else { continue };
        let element =
            spell.effects.iter().find_map(|effect| effect.damage()).map(|(element, _)| element);
        let worth =
            if element.is_some() { damage_worth(catalog, spell) } else { spell.number.into() };
        let sure = element.is_some() && spell.is_hostile() && spell.only.is_none();
        repertoire[role].push(Known {
            spell: id,
            realm: catalog.realm_of(id),
            cost: listed_cost(skills, id),
            worth,
            element,
            sure,
        });
    }
    for known in repertoire.values_mut() {
        known.sort_by_key(|known| Reverse(known.worth));
    }
    repertoire[Role::Ward].truncate(WARDS_CONSIDERED + room.wards);
}

fn damage_worth(catalog: &Catalog, spell: &Spell) -> u32 {
    let rounds = spell.seconds / u32::from(catalog.rules.seconds.round.get());
    let worth = |effect: &Effect| match *effect {
        Effect::Wound(_, power) => u32::from(power).saturating_mul(rounds.min(100)) / 2,
        other => other.damage().map_or(RIDER_WORTH, |(_, power)| power.into()),
    };
    spell.effects.iter().map(worth).sum()
}
