//! Gear is compared by how real foes fare against it.

use skara_brae::workbench::{Measure, try_on};

use crate::play::prepared::*;

fn weapons() -> impl Iterator<Item = (Id<Item>, Weapon)> {
    CONTENT.items.iter().filter_map(|(id, item)| Some((id, item.gear.as_ref()?.weapon?)))
}

#[test]
fn a_higher_bonus_from_more_stats_is_shown_to_land_less_often() {
    let hero = a("rogue").at_grade(grade(12)).travelled();
    let (held, wraps) = (hero.clone().game().hero().weapon().skill, good("rag_wraps"));
    let unarmed = CONTENT[wraps.item].gear.as_ref().unwrap().weapon.unwrap().skill;
    assert!(CONTENT[unarmed].stats.len() > CONTENT[held].stats.len());
    let mut game = hero.ranks(unarmed, 10).carrying(wraps.item, 1).game();
    let floors = CONTENT.dungeons.ids().map(|id| Activity::Delve(id, 0));
    let near = |delve: &Activity| matches!(*delve, Activity::Delve(id, _) if CONTENT.grade_at(id, 0) <= grade(12));
    let delve =
        floors.filter(|delve| game.hero().means.may_begin(*delve).is_ok()).rfind(near).unwrap();
    game.ask(Start(delve));

    let (fitting, forecasters) = try_on(&game, wraps, 100);
    let [before, after] = fitting.measures[Measure::Landing];
    assert!(after < before - 0.1, "{before} and {after}");
    let [before, after] = forecasters.map(|forecaster| forecaster.finish().gold_an_hour());
    assert!(after < before, "{before} and {after}");

    let bonus = game.hero().scene().weapon_bonus(HERO).0;
    game.ask(CityIntent::Equip(wraps));
    assert!(game.hero().scene().weapon_bonus(HERO).0 > bonus, "the bare bonus would recommend it");
}

#[test]
fn a_two_hander_is_shown_to_take_the_shield_off() {
    let is_shield = |item: &Item| {
        item.gear.as_ref().is_some_and(|gear| gear.slot == Slot::Shield && gear.worn_with.is_some())
    };
    let shield = CONTENT.items.iter().find(|(_, item)| is_shield(item)).unwrap().0;
    let one_handed = weapons().find(|(_, weapon)| !weapon.two_handed).unwrap().0;
    let two_handed = weapons().find(|(_, weapon)| weapon.two_handed).unwrap().0;
    let game = a("warrior").at_grade(grade(3)).wearing(one_handed).wearing(shield).game();
    let before = hash(&game);
    let (fitting, _) = try_on(&game, Good::plain(two_handed), 0);
    assert_eq!(fitting.displaced, [one_handed, shield].map(Good::plain));
    assert!(matches!(fitting.measures[Measure::Block], [had, 0.0] if had > 0.0));
    assert_eq!(hash(&game), before);
}
