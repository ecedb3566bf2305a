//! Wears the best gear to hand, and sells the rest.

use super::{Autoplayer, companions::reserved_goods, is_full_caster};
use crate::{
    content::{Aspect, Effect, Slot},
    sim::{
        Hero,
        city::{CityIntent, Good, Policy, weapon_of},
    },
};

pub(super) fn outfit(player: &mut Autoplayer) {
    wear_the_best(player);
    sell_the_rest(player);
}

fn wear_the_best(player: &mut Autoplayer) {
    let hero = player.game.hero();
    let budget = player.habits.outfit.purse_parts.of(hero.purse.gold);
    let stocked =
        hero.catalog.items.ids().filter(|&item| hero.prices().buying_price(item) <= budget);
    let mut wanted: Vec<_> = stocked
        .map(Good::plain)
        .filter(|&good| hero.allows(&CityIntent::Buy(good.item, 1)).is_ok())
        .collect();
    wanted.sort_by_key(|&good| std::cmp::Reverse(merit(&hero, good)));
    let owned: Vec<_> = hero.pack.goods.keys().copied().collect();
    for good in owned {
        if is_better(&player.game.hero(), good) {
            player.ask(CityIntent::Equip(good));
        }
    }
    for good in wanted {
        if is_better(&player.game.hero(), good) && player.ask(CityIntent::Buy(good.item, 1)) {
            player.ask(CityIntent::Equip(good));
        }
    }
}

fn sell_the_rest(player: &mut Autoplayer) {
    let (reserved, hoard) = (reserved_goods(player), player.habits.outfit.hoard);
    let hero = player.game.hero();
    let mut intents = Vec::new();
    for (&good, &count) in hero.pack.iter() {
        let item = &hero.catalog[good.item];
        let heals = item.is_consumable()
            && item.effects.iter().any(|effect| matches!(effect, Effect::Heal(_)));
        let kept = if heals || !item.has_quality() && item.magic.is_none() { hoard } else { 0 };
        let kept = kept.max(reserved.get(&good.item).copied().unwrap_or(0));
        intents.extend((count > kept).then(|| CityIntent::Sell(good, count - kept)));
        intents.extend(heals.then_some(CityIntent::SetPolicy(good.item, Policy::Use)));
    }
    for intent in intents {
        player.ask(intent);
    }
}

/// Whether a piece suits the skills that the hero already has, and beats what is worn.
fn is_better(hero: &Hero, good: Good) -> bool {
    let Some(gear) = &hero.catalog[good.item].gear else { return false };
    let suits = match gear.slot {
        Slot::Weapon => gear.weapon.is_some_and(|weapon| weapon.skill == hero.weapon().skill),
        Slot::Armour => hero
            .equipment
            .skill_worn_with(hero.catalog, Slot::Armour)
            .is_none_or(|worn| gear.worn_with == Some(worn)),
        Slot::Shield => !hero.weapon().two_handed,
        _ => true,
    };
    suits && merit(hero, good) > hero.equipment.worn(gear.slot).map_or(0, |worn| merit(hero, worn))
}

fn merit(hero: &Hero, good: Good) -> i32 {
    let habits = &hero.catalog.autoplayer.outfit;
    let weights = if is_full_caster(hero) { &habits.full_caster } else { &habits.others };
    let weight = |aspect| match aspect {
        Aspect::Defence => weights.defence,
        Aspect::Attack => weights.attack,
        Aspect::Casting | Aspect::SpellPower => weights.spells,
        Aspect::Hits => weights.hits,
        Aspect::Damage => weights.damage,
        _ => weights.other,
    };
    let worst = -i32::from(habits.worst_penalty);
    let power = weapon_of(hero.catalog, good)
        .map_or(0, |weapon| i32::from(weapon.power) * i32::from(weights.weapon) / 2);
    power
        + hero
            .sources()
            .gear_modifiers(good)
            .map(|(aspect, amount)| i32::from(weight(aspect)) * amount.max(worst))
            .sum::<i32>()
}
