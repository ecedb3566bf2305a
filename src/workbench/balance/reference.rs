//! A hero who is exactly what a grade is meant for, on whom tasks and spells are compared.

use crate::{
    content::{Content, Gear, Grade},
    rules::Millis,
    sim::{Game, city::Good, saved::Snapshot},
};

const NOON: Millis = 12;

/// Of the class with the most PP, so that no spell is starved. They know no spells, and only strike.
pub(super) fn at_grade(content: &Content, grade: Grade) -> Snapshot {
    let classes = content.classes.iter().rev();
    let (class, _) = classes.max_by_key(|(_, it)| it.pp_multiplier).expect("there is a class");
    let mut hero = Game::new(content, &content.rules.names[0], class, 1).hero().snapshot();
    let (step, calendar) = (&content[grade], &content.rules.calendar);
    hero.clock.now = (NOON + 24 - Millis::from(calendar.first_hour) % 24) % 24 * calendar.hour();
    hero.career.level = step.level.max(1);
    hero.stats.values.values_mut().for_each(|stat| *stat = step.stat);
    for skill in content.skills.ids() {
        hero.skills.entry(skill).or_default().ranks.practice = step.ranks;
    }
    hero.lists.clear();
    hero.orders.tactics.clear();

    let kind = |gear: &Gear| (gear.slot, gear.worn_with, gear.weapon.map(|weapon| weapon.skill));
    for good in hero.equipment.worn.values_mut() {
        let worn = content[good.item].gear.as_ref().map(kind);
        let alike = content.items.iter().filter(|(_, item)| {
            item.grade <= grade && item.magic.is_none() && item.gear.as_ref().map(kind) == worn
        });
        *good = alike.max_by_key(|(_, item)| item.grade).map_or(*good, |(id, _)| Good::plain(id));
    }

    let record = &mut hero.record;
    record.districts.extend(content.districts.ids());
    let floors = content.dungeons.iter().map(|(id, dungeon)| (id, dungeon.floors.len() as u16));
    record.floors_cleared.extend(floors);
    hero
}
