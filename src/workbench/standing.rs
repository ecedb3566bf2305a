//! What a career has come to, for the commands and the balance report.

#![cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the browser has no commands"))]

use std::cmp::Reverse;

use crate::{
    content::{Catalog, Dungeon, Id, Item, Skill},
    sim::{Hero, plan::Activity, saved::Snapshot},
};

/// Every floor, in order.
pub(crate) fn floors(catalog: &Catalog) -> impl Iterator<Item = (Id<Dungeon>, u16)> {
    let dungeons = catalog.dungeons.iter();
    dungeons.flat_map(|(id, dungeon)| (0..dungeon.depths()).map(move |depth| (id, depth)))
}

/// Those that the hero may delve, so the deepest is last.
pub(crate) fn open_floors(hero: &Hero) -> Vec<(Id<Dungeon>, u16)> {
    let is_open = |&(id, depth): &_| hero.means.may_begin(Activity::Delve(id, depth)).is_ok();
    floors(hero.catalog).filter(is_open).collect()
}

/// In order. An endless dungeon is no part of the story.
pub(crate) fn story_floors(catalog: &Catalog) -> impl Iterator<Item = (Id<Dungeon>, u16)> {
    floors(catalog).filter(|&(id, _)| !catalog[id].endless)
}

/// How many of the story's floors have been cleared, given how many of each dungeon's have.
pub(crate) fn floors_cleared(catalog: &Catalog, of: impl Fn(Id<Dungeon>) -> u16) -> usize {
    story_floors(catalog).filter(|&(dungeon, depth)| depth < of(dungeon)).count()
}

/// In whole XP: what the hero's levels cost, and what is held towards the next.
pub(crate) fn xp(catalog: &Catalog, hero: &Snapshot) -> u64 {
    let levels = 1..hero.career.level;
    let spent = levels.filter_map(|level| catalog.rules.practice.xp_to_next_level(level));
    spent.fold(hero.career.xp / 100, u64::saturating_add)
}

/// In the order of their slots.
pub(crate) fn worn(hero: &Snapshot) -> Vec<Id<Item>> {
    hero.equipment.worn.values().map(|good| good.item).collect()
}

/// The ten with most ranks, highest first. A skill with none is left out.
pub(crate) fn top_skills(hero: &Snapshot) -> Vec<Id<Skill>> {
    let mut skills = Vec::from_iter(hero.skills.iter().filter(|(_, it)| it.ranks.total() > 0));
    skills.sort_by_key(|(_, study)| Reverse((study.ranks.total(), study.xp)));
    skills.into_iter().take(10).map(|(&skill, _)| skill).collect()
}
