//! A hero of any class who is exactly what a grade is meant for, on whom floors and bosses are tried.

use strum::VariantArray;

use crate::{
    content::{Class, Content, Gear, Grade, Id, Item, ListAccess, Slot},
    sim::{Game, Hero, city::Good, saved::Snapshot},
};

/// Skills that a fight trains only a little lag by about so many ranks.
const LAG: u16 = 6;

/// They have only fought, alone and by their class's tactics. They have bought no ranks, wear Common
/// gear that no boss drops, and have every floor open.
pub fn veteran(content: &Content, class: Id<Class>, grade: Grade) -> Snapshot {
    let newcomer = Game::new(content, &content.rules.names[0], class, 1);
    let (start, step) = (newcomer.hero(), &content[grade]);
    let mut hero = start.snapshot();
    hero.career.level = step.level.max(1);
    hero.stats.values.values_mut().for_each(|stat| *stat = step.stat);
    learn(&start, grade, &mut hero);
    for &slot in Slot::VARIANTS.iter().filter(|&&slot| !matches!(slot, Slot::Wand | Slot::Mount)) {
        hero.equipment
            .worn
            .extend(best_gear(&start, grade, slot).map(|item| (slot, Good::plain(item))));
    }
    hero.record.districts.extend(content.districts.ids());
    let floors = content.dungeons.iter().map(|(id, dungeon)| (id, dungeon.floors.len() as u16));
    hero.record.floors_cleared.extend(floors);
    hero
}

fn learn(start: &Hero, grade: Grade, hero: &mut Snapshot) {
    let (catalog, class, step) = (start.catalog, start.class(), &start.catalog[grade]);
    let key = &catalog.rules.skills;
    for (skill, _) in catalog.skills.iter().filter(|(_, skill)| skill.trained_by.is_some()) {
        hero.skills.entry(skill).or_default().ranks.practice = step.ranks.saturating_sub(LAG);
    }
    let worn =
        [Slot::Armour, Slot::Shield].map(|slot| start.equipment.skill_worn_with(catalog, slot));
    let realm = class.realm.map(|realm| catalog.rules.realms[realm].lists_skill);
    let paths = catalog.paths.iter().filter(|(_, path)| path.class == start.identity.class);
    let gifts = paths
        .map(|(_, path)| (&path.abilities, &path.triggers))
        .chain([(&class.abilities, &class.triggers)]);
    let abilities =
        gifts.flat_map(|(moves, triggers)| moves.iter().chain(triggers.iter().map(|(_, id)| id)));
    let always = [start.weapon().skill, key.hits, key.dodge, key.will, key.bolts, key.meditation];
    let others = worn.into_iter().chain([realm]).chain(abilities.map(|&id| catalog[id].skill));
    for skill in always.into_iter().chain(others.flatten()) {
        hero.skills.entry(skill).or_default().ranks.practice = step.ranks;
    }

    let allowed =
        catalog.rules.licences.iter().filter(|licence| licence.level <= step.level).count();
    for (id, list) in catalog.lists.iter() {
        if class.access(id, list) <= ListAccess::OwnOpen {
            let number =
                (allowed as u16).min(list.last_number()).min(start.skills.rank_cap(id.into()));
            let study = hero.lists.entry(id).or_default();
            (study.ranks.practice, study.licence.number) = (number, number);
        }
    }
}

/// Weapon, armour and shield are of the kinds with which the class begins, or are done without.
fn best_gear(start: &Hero, grade: Grade, slot: Slot) -> Option<Id<Item>> {
    let (catalog, held) = (start.catalog, start.weapon());
    let bosses = || catalog.monsters.iter().filter(|(_, monster)| monster.boss);
    let is_trophy = |item| bosses().any(|(_, boss)| boss.drops.iter().any(|drop| drop.0 == item));
    let suits = |gear: &Gear| match slot {
        Slot::Weapon => {
            gear.weapon.is_some_and(|it| (it.skill, it.two_handed) == (held.skill, held.two_handed))
        }
        Slot::Armour | Slot::Shield => {
            gear.worn_with == start.equipment.skill_worn_with(catalog, slot)
        }
        _ => gear.modifiers.iter().any(|(aspect, amount)| aspect.is_martial() && *amount > 0),
    };
    let pieces = catalog.items.iter().filter(|&(id, item)| {
        item.grade <= grade
            && item.gear.as_ref().is_some_and(|gear| gear.slot == slot && suits(gear))
            && !is_trophy(id)
    });
    pieces.max_by_key(|(_, item)| item.grade).map(|(id, _)| id)
}
