//! Wears the best gear to hand, and sells the rest.

use std::cmp::Reverse;

use super::{Autoplayer, companions::reserved_goods, is_full_caster, study::fighting_skills};
use crate::{
    content::{Aspect, Effect, Gear, Id, Skill, Slot},
    sim::{
        Hero,
        city::{CityIntent, Good, Policy, weapon_of},
        engine::{AnyIntent, Intent},
    },
};

/// The gear in the pack, and what the shops have within the budget, the best first.
pub(super) fn gear_to_hand(hero: &Hero, skills: &[Id<Skill>]) -> Vec<Good> {
    let budget = hero.catalog.autoplayer.outfit.purse_parts.of(hero.purse.gold);
    let stocked = hero.catalog.items.ids().filter(|&item| {
        hero.prices().buying_price(item) <= budget && hero.allows(&CityIntent::Buy(item, 1)).is_ok()
    });
    let mut goods: Vec<_> = hero.pack.goods.keys().copied().collect();
    goods.extend(stocked.map(Good::plain));
    goods.retain(|good| hero.catalog[good.item].gear.is_some());
    goods.sort_by_cached_key(|&good| Reverse(merit(hero, skills, good)));
    goods
}

/// Buys a piece if it is not in the pack, and puts it on.
pub(super) fn putting_on(hero: &Hero, good: Good) -> Vec<AnyIntent> {
    let purchase =
        hero.allows(&CityIntent::Equip(good)).is_err().then_some(CityIntent::Buy(good.item, 1));
    purchase.into_iter().chain([CityIntent::Equip(good)]).map(Intent::any).collect()
}

pub(super) fn worn_gear<'a>(hero: &Hero<'a>, slot: Slot) -> Option<&'a Gear> {
    hero.catalog[hero.equipment.worn(slot).ok()?.item].gear.as_ref()
}

/// With `weighs`, a piece that would cost the hero an ability or a trigger is left to the forecast.
pub(super) fn wear_the_best(player: &mut Autoplayer, weighs: bool) {
    let skills = fighting_skills(&player.game.hero());
    for good in gear_to_hand(&player.game.hero(), &skills) {
        let hero = player.game.hero();
        let Some(gear) = &hero.catalog[good.item].gear else { continue };
        let keeps_gifts = worn_gear(&hero, gear.slot).is_none_or(|worn| {
            worn.abilities.iter().all(|ability| gear.abilities.contains(ability))
                && worn.triggers.iter().all(|trigger| gear.triggers.contains(trigger))
        });
        if (keeps_gifts || !weighs) && is_upgrade(&hero, &skills, good) {
            let change = putting_on(&hero, good);
            player.make(change);
        }
    }
}

pub(super) fn sell_the_rest(player: &mut Autoplayer) {
    let (reserved, hoard) = (reserved_goods(player), player.playbook.outfit.hoard);
    let hero = player.game.hero();
    let mut intents = Vec::new();
    for (&good, &count) in hero.pack.iter() {
        let item = &hero.catalog[good.item];
        let heals = item.is_consumable()
            && item.effects.iter().any(|effect| matches!(effect, Effect::Heal(_)));
        let is_used = heals || hero.policies.provisions.contains(&good.item);
        let kept = if is_used || !item.has_quality() && item.magic.is_none() { hoard } else { 0 };
        let kept = kept.max(reserved.get(&good.item).copied().unwrap_or(0));
        intents.extend((count > kept).then(|| CityIntent::Sell(good, count - kept)));
        intents.extend(heals.then_some(CityIntent::SetPolicy(good.item, Policy::Use)));
    }
    for intent in intents {
        player.ask(intent);
    }
}

/// Whether a piece is used as the one that is worn is, and has the better numbers.
pub(super) fn is_upgrade(hero: &Hero, skills: &[Id<Skill>], good: Good) -> bool {
    let Some(gear) = &hero.catalog[good.item].gear else { return false };
    let held = hero.weapon();
    let suits = match gear.slot {
        Slot::Weapon => gear.weapon.is_some_and(|weapon| {
            weapon.skill == held.skill
                && (!weapon.two_handed || hero.equipment.worn(Slot::Shield).is_err())
        }),
        Slot::Armour | Slot::Shield | Slot::Mount => {
            worn_gear(hero, gear.slot).is_some_and(|worn| worn.worn_with == gear.worn_with)
        }
        _ => true,
    };
    let merit = |good| merit(hero, skills, good);
    suits && merit(good) > hero.equipment.worn(gear.slot).map_or(0, merit)
}

/// `skills` are those that the hero fights with, and the first two attack and defend.
pub(super) fn merit(hero: &Hero, skills: &[Id<Skill>], good: Good) -> i32 {
    let figures = &hero.catalog.autoplayer.outfit;
    let weights = if is_full_caster(hero) { &figures.full_caster } else { &figures.others };
    let skill_weight = |raises: &dyn Fn(Id<Skill>) -> bool| {
        let (place, most) =
            (skills.iter().position(|&it| raises(it)), weights.attack.max(weights.spells));
        place.map_or(weights.other, |place| if place < 2 { most } else { most / 2 })
    };
    let weight = |aspect| match aspect {
        Aspect::Defence | Aspect::Evasion => weights.defence,
        Aspect::Attack => weights.attack,
        Aspect::Casting | Aspect::SpellPower => weights.spells,
        Aspect::Hits => weights.hits,
        Aspect::Damage => weights.damage,
        Aspect::Skill(raised) => skill_weight(&|skill| skill == raised),
        Aspect::Category(raised) => skill_weight(&|skill| hero.catalog[skill].category == raised),
        _ => weights.other,
    };
    let worst = -i32::from(figures.worst_penalty);
    let power = weapon_of(hero.catalog, good)
        .map_or(0, |weapon| i32::from(weapon.power) * i32::from(weights.weapon) / 2);
    power
        + hero
            .sources()
            .gear_modifiers(good)
            .map(|(aspect, amount)| i32::from(weight(aspect)) * amount.max(worst))
            .sum::<i32>()
}
