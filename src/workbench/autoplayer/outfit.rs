//! Wears the best gear to hand, and sells the rest.

use super::{Autoplayer, is_caster};
use crate::{
    content::{Aspect, Effect, Slot},
    sim::{
        Hero,
        city::{CityIntent, Good, Policy, weapon_of},
    },
};

/// Materials beyond so many are sold.
const HOARD: u64 = 3000;

impl Autoplayer {
    pub(super) fn outfit(&mut self) {
        let hero = self.game.hero();
        let stocked = hero
            .catalog
            .items
            .ids()
            .filter(|&item| hero.prices().buying_price(item) <= hero.purse.gold / 4);
        let mut wanted: Vec<_> = stocked
            .map(Good::plain)
            .filter(|&good| hero.allows(&CityIntent::Buy(good.item, 1)).is_ok())
            .collect();
        wanted.sort_by_key(|&good| std::cmp::Reverse(merit(&hero, good)));
        let owned: Vec<_> = hero.pack.goods.keys().copied().collect();
        for (good, bought) in owned
            .into_iter()
            .map(|good| (good, false))
            .chain(wanted.into_iter().map(|good| (good, true)))
        {
            if is_better(&self.game.hero(), good)
                && (!bought || self.ask(CityIntent::Buy(good.item, 1)))
            {
                self.ask(CityIntent::Equip(good));
            }
        }
        let reserved = self.reserved_goods();
        let hero = self.game.hero();
        let mut intents = Vec::new();
        for (&good, &count) in hero.pack.iter() {
            let item = &hero.catalog[good.item];
            let heals = item.is_consumable()
                && item.effects.iter().any(|effect| matches!(effect, Effect::Heal(_)));
            let kept = if heals || !item.has_quality() && item.magic.is_none() { HOARD } else { 0 };
            let kept = kept.max(reserved.get(&good.item).copied().unwrap_or(0));
            intents.extend((count > kept).then(|| CityIntent::Sell(good, count - kept)));
            intents.extend(heals.then_some(CityIntent::SetPolicy(good.item, Policy::Use)));
        }
        for intent in intents {
            self.ask(intent);
        }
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
    let casts = is_caster(hero);
    let weight = |aspect| match aspect {
        Aspect::Defence => 6,
        Aspect::Attack if !casts => 4,
        Aspect::Casting | Aspect::SpellPower => 4 * i32::from(casts),
        Aspect::Hits | Aspect::Damage => 3,
        _ => 1,
    };
    let power = weapon_of(hero.catalog, good)
        .map_or(0, |weapon| i32::from(weapon.power) * if casts { 1 } else { 4 } / 2);
    power
        + hero
            .sources()
            .gear_modifiers(good)
            .map(|(aspect, amount)| weight(aspect) * amount.max(-5))
            .sum::<i32>()
}
