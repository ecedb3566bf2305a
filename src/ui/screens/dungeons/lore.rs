//! What the hero knows of foes' abilities, which is only what they have seen.

use std::collections::BTreeSet;

use crate::{
    content::{Ability, Catalog, Dungeon, Effect, Id, Monster, Move, Status, Trigger},
    sim::Hero,
};

pub fn dwellers(dungeon: &Dungeon) -> impl Iterator<Item = Id<Monster>> {
    dungeon.floors.iter().flat_map(|floor| floor.all_groups().flatten().copied())
}

/// Every ability that its own entry names.
pub fn abilities_of(monster: &Monster) -> BTreeSet<Id<Ability>> {
    let ordered = monster.all_tactics().filter_map(|line| match line.order {
        Move::Do(ability) => Some(ability),
        _ => None,
    });
    let openers = monster.phases.iter().map(|phase| phase.opens_with);
    ordered.chain(set_off(&monster.triggers)).chain(openers).collect()
}

fn set_off(triggers: &[Trigger]) -> impl Iterator<Item = Id<Ability>> {
    triggers.iter().map(|&(_, ability)| ability)
}

fn effects_of(ability: &Ability) -> impl Iterator<Item = &Effect> {
    ability.effects.iter().chain(&ability.own)
}

/// It counts from the round in which it is shown, and not only from the fight's end.
pub fn is_seen(hero: &Hero, id: Id<Ability>) -> bool {
    hero.bestiary.seen.contains(&id) || hero.fight().is_some_and(|fight| fight.seen.contains(&id))
}

/// These monsters, with all whom they call by the abilities that `counts`.
pub fn with_called(
    catalog: &Catalog,
    monsters: impl Iterator<Item = Id<Monster>>,
    counts: impl Fn(Id<Ability>) -> bool,
) -> BTreeSet<Id<Monster>> {
    let (mut all, mut waiting) = (BTreeSet::new(), Vec::from_iter(monsters));
    while let Some(monster) = waiting.pop() {
        if all.insert(monster) {
            let used = abilities_of(&catalog[monster]).into_iter().filter(|&id| counts(id));
            waiting.extend(used.flat_map(|id| effects_of(&catalog[id])).filter_map(|effect| {
                match *effect {
                    Effect::Summon(called) => Some(called),
                    _ => None,
                }
            }));
        }
    }
    all
}

/// Every monster that can be met as a foe.
pub fn foes(catalog: &Catalog) -> BTreeSet<Id<Monster>> {
    with_called(catalog, catalog.dungeons.iter().flat_map(|(_, it)| dwellers(it)), |_| true)
}

/// The abilities and statuses that are no secret: all of the hero's side's, and what foes have shown.
pub fn known(hero: &Hero) -> (BTreeSet<Id<Ability>>, BTreeSet<Id<Status>>) {
    let (catalog, foes) = (hero.catalog, foes(hero.catalog));
    let classes = catalog.classes.iter().map(|(_, it)| (&it.abilities, &it.triggers));
    let paths = catalog.paths.iter().map(|(_, it)| (&it.abilities, &it.triggers));
    let gear = catalog.items.iter().filter_map(|(_, item)| item.gear.as_ref());
    let gifts = classes.chain(paths).chain(gear.map(|it| (&it.abilities, &it.triggers)));
    let friends = catalog.monsters.iter().filter(|(id, _)| !foes.contains(id));
    let mut abilities: BTreeSet<_> = gifts
        .flat_map(|(abilities, triggers)| abilities.iter().copied().chain(set_off(triggers)))
        .chain(friends.flat_map(|(_, friend)| abilities_of(friend)))
        .chain(catalog.abilities.ids().filter(|&id| catalog[id].common || is_seen(hero, id)))
        .collect();
    let spells = catalog.spells.iter().flat_map(|(_, spell)| &spell.effects);
    let bought = spells.chain(catalog.items.iter().flat_map(|(_, item)| &item.effects));
    let given = |effect: &Effect| effect.status().map(|(status, _)| status);
    let mut statuses: BTreeSet<_> = bought.filter_map(given).collect();
    // A status may set off an ability that gives another.
    loop {
        statuses
            .extend(abilities.iter().flat_map(|&id| effects_of(&catalog[id])).filter_map(given));
        let before = abilities.len();
        abilities.extend(statuses.iter().flat_map(|&id| set_off(&catalog[id].triggers)));
        if abilities.len() == before {
            return (abilities, statuses);
        }
    }
}
