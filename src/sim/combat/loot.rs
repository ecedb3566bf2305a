//! What a fallen foe leaves, and the record of it.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Component, World};

use super::{Battle, HERO, Side, wages};
use crate::{
    content::{Ability, Aspect, Id, Item, Monster},
    rules::{percent, raised},
    sim::engine::hero_mut,
};

/// How many of each monster have been slain, and what they have dropped.
#[derive(Clone, Debug, Default, Component)]
pub struct Bestiary {
    /// How many of each monster have been slain.
    pub kills: BTreeMap<Id<Monster>, u64>,
    /// How many of each item each monster has left.
    pub drops: BTreeMap<(Id<Monster>, Id<Item>), u64>,
    /// The abilities that foes have shown.
    pub seen: BTreeSet<Id<Ability>>,
}

pub(super) fn loot(battle: &mut Battle, id: Id<Monster>) {
    let (catalog, monster) = (battle.catalog, &battle.catalog[id]);
    let gold = percent(
        catalog.gold(battle.grade(), catalog.rules.combat.monster_gold),
        monster.hits.get(),
    );
    let wages = wages(catalog, battle.sides.present(Side::Hero).map(|seat| battle.at(seat).seat));
    let gold = raised(raised(gold, battle.at(HERO).aspect(Aspect::Plunder)), -wages).max(1);
    if let Some(fight) = battle.expedition.fight_mut() {
        fight.beaten = fight.beaten.saturating_add(monster.hits.get().into());
    }
    let Some(delve) = &mut battle.expedition.0 else { return };
    delve.haul.add(gold, None);
    battle
        .commands
        .queue(move |world: &mut World| count_one(&mut hero_mut::<Bestiary>(world).kills, id));
    for &(item, chance) in &monster.drops {
        if battle.rolls.dice.chance(chance) {
            delve.haul.add(0, Some(item));
            battle.commands.queue(move |world: &mut World| {
                count_one(&mut hero_mut::<Bestiary>(world).drops, (id, item))
            });
        }
    }
}

fn count_one<K: Ord>(counts: &mut BTreeMap<K, u64>, key: K) {
    let count = counts.entry(key).or_default();
    *count = count.saturating_add(1);
}
